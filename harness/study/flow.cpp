#include "harness/study/flow.hpp"

#include <algorithm>

namespace tandem {
namespace {

std::shared_ptr<Room> open_room(const Task& task, std::vector<ParticipantId> members, const Sharing& sharing) {
  Workspace workspace{sharing, members.size(), task.start};
  return std::make_shared<Room>(Room{.task = &task, .members = std::move(members), .workspace = std::move(workspace)});
}

/// Practice has the game, and the list of checks, if every condition does, and so favours none of them.
Sharing for_practice(const Study& study) {
  const auto always = [&](bool Features::* feature) {
    return std::ranges::all_of(study.conditions, [&](const Condition& one) { return one.sharing.features.*feature; });
  };
  return {.features = {.game = always(&Features::game), .checks = always(&Features::checks)}};
}

}  // namespace

/// What each kind of event does to the state.
struct Flow::Applier {
  Flow& flow;
  const Event& event;
  Branch::Outcome outcome;

  Participant& member(ParticipantId id) const { return flow.participants_.at(id - 1); }
  Participant& person() const { return member(event.participant); }
  Team& team() const { return flow.teams_.at(event.team - 1); }
  Room& room() const { return flow.room_of(event); }
  std::optional<Duration>& done() const { return team().trials.back().done.at(person().seat - 1); }

  Author seat() const { return room().seat_of(event.participant); }
  Stamp stamp() const { return {.author = seat(), .time = event.time}; }
  void leave(Participant& one) const {
    one.connected = false;
    one.away_since = event.time;
  }

  void operator()(const event::StudyDefined& defined) const {
    flow.versions_.push_back(*parse_study(defined.files));
    flow.latest_files_ = defined.files;
    flow.simulated_ = defined.simulated;
  }

  void operator()(const event::ServerStarted& started) const {
    for (Participant& one : flow.participants_) leave(one);
    for (const TeamId id : flow.running_) flow.teams_.at(id - 1).trials.back().paused += started.downtime_ms;
  }

  void operator()(const event::Consented& consented) const {
    flow.participants_.push_back(
        {.id = event.participant, .version = consented.version, .device = consented.device, .consented = event.time});
    flow.tokens_[consented.token_hash] = event.participant;
  }

  void operator()(const event::Connected& connected) const {
    person().connected = true;
    if (connected.writer == flow.next_writer()) flow.writers_.push_back({.participant = event.participant});
  }

  void operator()(const event::Disconnected&) const { leave(person()); }

  void operator()(const event::StepEntered& entered) const {
    Participant& one = person();
    one.step = entered.step;
    one.step_entered = event.time;
    one.page = 0;
    one.ready = false;
    one.room.reset();
    const Step& step = flow.step_of(one);
    if (step.type == StepType::pairing) flow.lobby_.push_back(one.id);
    if (step.type == StepType::practice)
      one.room = open_room(flow.study_of(one).tasks.at(step.name), {one.id}, for_practice(flow.study_of(one)));
  }

  void operator()(const event::QuestionnaireShown& shown) const {
    person().sittings.push_back({.questionnaire = shown.questionnaire,
                                 .position = flow.step_of(person()).position,
                                 .arrangement = shown.arrangement});
  }

  void operator()(const event::Answered& answered) const {
    person().sittings.back().answers[answered.item] = answered.answer;
  }

  void operator()(const event::PageTurned& turned) const { person().page = turned.page; }

  void operator()(const event::TeamFormed& formed) const {
    const std::size_t version = member(formed.members.front()).version;
    flow.teams_.push_back({.id = event.team, .version = version, .members = formed.members, .order = formed.order});
    for (Author seat = 1; const ParticipantId id : formed.members) {
      member(id).team = event.team;
      member(id).seat = seat++;
      std::erase(flow.lobby_, id);
    }
  }

  void operator()(const event::Ready&) const { person().ready = true; }

  void operator()(const event::TrialStarted& started) const {
    const Study& study = flow.study(team().version);
    const auto opened =
        open_room(study.tasks.at(started.task), team().members, study.condition(started.condition).sharing);
    for (const ParticipantId id : team().members) member(id).room = opened;
    team().trials.push_back({.trial = {.condition = started.condition, .task = started.task}, .started = event.time});
    team().trials.back().done.resize(team().members.size());
    flow.running_.insert(event.team);
  }

  void operator()(const event::Transacted& transacted) {
    outcome = room().workspace.apply(transacted.transaction);
    room().transactions.push_back(transacted.transaction);
  }

  void operator()(const event::AlternativeOpened& opened) const {
    room().workspace.open_alternative(seat(), opened.name);
  }

  void operator()(const event::BranchRenamed& renamed) const { room().workspace.rename(renamed.branch, renamed.name); }

  void operator()(const event::Locked& locked) const { room().workspace.lock(locked.node, seat()); }

  void operator()(const event::Unlocked& unlocked) const { room().workspace.unlock(unlocked.node); }

  void operator()(const event::VersionCommented& said) const {
    room().workspace.comment({.branch = said.branch, .version = said.version, .stamp = stamp(), .text = said.text});
  }

  void operator()(const event::RowsDismissed& dismissed) const {
    for (const Dismissal& row : dismissed.rows) room().workspace.dismiss(seat(), row);
  }

  void operator()(const Presence&) const {}

  void operator()(const event::ChatSent& sent) const { room().chat.push_back({.stamp = stamp(), .text = sent.text}); }

  void operator()(const event::MarkedDone& marked) const { done() = marked.elapsed_ms; }

  void operator()(const event::DoneTakenBack&) const { done().reset(); }

  void operator()(const event::TrialEnded& ended) const {
    team().trials.back().outcome = ended.outcome;
    team().trials.back().length = ended.elapsed_ms;
    flow.running_.erase(event.team);
    const Workspace& workspace = room().workspace;
    if (room().task->arena.checks.empty()) return;
    for (const ParticipantId id : team().members) {
      flow.ungraded_.push_back({.participant = id,
                                .position = team().trials.size(),
                                .task = room().task,
                                .tree = workspace.branch(workspace.home(room().seat_of(id))).head()});
    }
  }

  void operator()(const event::Graded& graded) const {
    const auto total = static_cast<double>(graded.total);
    person().correctness[graded.position] = (total - static_cast<double>(graded.failures.size())) / total;
    flow.ungraded_.pop_front();
  }

  void operator()(const event::Rejected&) const {}
};

Branch::Outcome Flow::apply(const Event& event) {
  if (event.origin.writer != 0) writers_.at(event.origin.writer - 1).last_number = event.origin.number;
  Applier applier{.flow = *this, .event = event};
  std::visit(applier, event.fact);
  return std::move(applier.outcome);
}

ParticipantId Flow::holder_of(const std::string& token_hash) const {
  const auto found = tokens_.find(token_hash);
  return found == tokens_.end() ? 0 : found->second;
}

const Trial* Flow::trial_of(const Participant& person) const {
  const std::size_t position = step_of(person).position;
  return position == 0 ? nullptr : &study_of(person).order(team(person.team).order).trials.at(position - 1);
}

const Condition* Flow::condition_of(const Participant& person) const {
  const Trial* trial = trial_of(person);
  return trial == nullptr ? nullptr : &study_of(person).condition(trial->condition);
}

QuestionnairePage Flow::page_of(const Participant& person) const {
  const Sitting& sitting = person.sittings.back();
  return page_as_shown(study_of(person).questionnaires.at(sitting.questionnaire), sitting.arrangement, person.page);
}

const TrialRun* Flow::run_of(const Participant& person) const {
  return running_.contains(person.team) ? &team(person.team).trials.back() : nullptr;
}

bool Flow::done(const Participant& person) const {
  const TrialRun* run = run_of(person);
  return run != nullptr && run->done.at(person.seat - 1).has_value();
}

std::vector<ParticipantId> Flow::waiting(std::size_t version) const {
  std::vector<ParticipantId> ids = lobby_;
  std::erase_if(ids,
                [&](ParticipantId id) { return !participant(id).connected || participant(id).version != version; });
  return ids;
}

std::size_t Flow::teams_in(std::string_view order) const {
  return static_cast<std::size_t>(std::ranges::count(teams_, order, &Team::order));
}

bool Flow::issued_to(Writer writer, ParticipantId id) const {
  return writer != 0 && writer < next_writer() && writers_[writer - 1].participant == id;
}

}  // namespace tandem
