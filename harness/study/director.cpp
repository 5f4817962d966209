#include "harness/study/director.hpp"

#include <algorithm>

#include "conditions/counterbalancing.hpp"
#include "harness/study/room_rules.hpp"

namespace tandem {
namespace {

/// A request that was granted, or that asked for what is so already.
Result<std::string> granted() { return std::string{}; }

Refusal out_of_place() { return Refusal{"That cannot be done at this step."}; }

/// Long enough to reload a page, and short enough not to hold a partner up.
constexpr Duration lock_grace = std::chrono::seconds{30};

/// Keeps the draws for different purposes independent of one another.
enum Draw : std::uint8_t { order_tie, shuffle };

}  // namespace

Branch::Outcome Director::record(ParticipantId participant, TeamId team, Fact fact) {
  const Event event{.time = now_, .participant = participant, .team = team, .origin = origin_, .fact = std::move(fact)};
  Branch::Outcome outcome = flow_.apply(event);
  listener_(event, outcome);
  return outcome;
}

void Director::start_server(const StudyFiles& files, bool simulated, Duration downtime) {
  if (files != flow_.latest_files()) record(0, 0, event::StudyDefined{.files = files, .simulated = simulated});
  record(0, 0, event::ServerStarted{downtime});
}

ParticipantId Director::consent(const std::string& token_hash, const Device& device) {
  const auto id = static_cast<ParticipantId>(flow_.participants().size() + 1);
  record(id, 0, event::Consented{.token_hash = token_hash, .version = flow_.latest_version(), .device = device});
  advance(flow_.participant(id));
  return id;
}

Writer Director::connect(ParticipantId id, Writer wanted) {
  const Participant& person = flow_.participant(id);
  const Writer writer = flow_.issued_to(wanted, id) ? wanted : flow_.next_writer();
  record(person, event::Connected{writer});
  if (flow_.step_of(person).type == StepType::pairing) form_team(person.version);
  return writer;
}

void Director::disconnect(ParticipantId id) { record(flow_.participant(id), event::Disconnected{}); }

std::string Director::submit(ParticipantId id, const Submission& submission) {
  if (!flow_.issued_to(submission.origin.writer, id)) return "A change from an unknown session was not saved.";
  if (flow_.has(submission.origin)) return {};
  const Participant& person = flow_.participant(id);
  end_if_out_of_time(person.team);
  if (submission.step != person.step && std::holds_alternative<request::Continue>(submission.request)) return {};

  origin_ = submission.origin;
  const Result<std::string> answer =
      submission.step == person.step
          ? std::visit([&](const auto& asked) { return grant(person, asked); }, submission.request)
          : Refusal{"That step had ended before your last change reached the server."};
  if (answer) return *answer;
  record(person, event::Rejected{answer.refusal().what()});
  return answer.refusal().what();
}

void Director::observe(ParticipantId id, Presence presence) {
  const Participant& person = flow_.participant(id);
  if (!person.room || !person.room->workspace.sharing().features.cursors) return;
  presence.author = person.room->seat_of(id);
  record(person, std::move(presence));
}

void Director::award(const arena::Grade& grade) {
  const HandIn& hand_in = flow_.ungraded().front();
  event::Graded graded{.position = hand_in.position, .total = grade.verdicts.size()};
  for (const arena::Verdict& verdict : grade.verdicts) {
    if (!verdict.passed) graded.failures[verdict.id] = verdict.reason;
  }
  record(flow_.participant(hand_in.participant), std::move(graded));
}

void Director::watch_clock() {
  for (const TeamId id : std::vector(flow_.running().begin(), flow_.running().end())) {
    for (const ParticipantId member : flow_.team(id).members) {
      const Participant& person = flow_.participant(member);
      if (!person.connected && now_ - person.away_since >= lock_grace)
        release_locks(person, [](auto&) { return true; });
    }
    end_if_out_of_time(id);
  }
}

Result<std::string> Director::grant(const Participant& person, const request::Continue& asked) {
  if (asked.page != person.page) return granted();
  switch (flow_.step_of(person).type) {
    case StepType::page:
    case StepType::tutorial:
    case StepType::practice: advance(person); return granted();
    case StepType::questionnaire: return turn_page(person);
    case StepType::task: get_ready(person); return granted();
    default: return out_of_place();
  }
}

Result<std::string> Director::grant(const Participant& person, const request::SetAnswer& asked) {
  if (flow_.step_of(person).type != StepType::questionnaire) return out_of_place();
  const QuestionnairePage page = flow_.page_of(person);
  const auto item = std::ranges::find(page.items, asked.item, &Item::id);
  if (item == page.items.end()) return Refusal{"That question is not on this page."};
  if (auto refusal = unacceptable(*item, asked.answer)) return *refusal;
  record(person, event::Answered{.item = asked.item, .answer = asked.answer});
  return granted();
}

Result<std::string> Director::grant(const Participant& person, const request::SetDone& asked) {
  const TrialRun* run = flow_.run_of(person);
  if (run == nullptr) return out_of_place();
  if (asked.done == flow_.done(person)) return granted();
  const Duration elapsed = run->elapsed(now_);
  record(person, asked.done ? Fact{event::MarkedDone{elapsed}} : Fact{event::DoneTakenBack{}});
  release_locks(person, [&](auto&) { return asked.done; });
  if (std::ranges::all_of(run->done, [](const auto& done) { return done.has_value(); })) {
    end_trial(flow_.team(person.team), Outcome::completed, elapsed);
  }
  return granted();
}

template <typename InRoom>
Result<std::string> Director::grant(const Participant& person, const InRoom& asked) {
  if (!person.room) return out_of_place();
  if (flow_.done(person) && !std::is_same_v<InRoom, request::Chat>) {
    return Refusal{"You are marked as done. Press Keep working to edit again."};
  }
  Workspace& workspace = person.room->workspace;
  const Asker asker{.stamp = {.author = person.room->seat_of(person.id), .time = now_}, .writer = origin_.writer};
  const Result<Facts> facts = rule_on(workspace, asker, asked);
  if (!facts) return facts.refusal();

  std::string notice;
  for (const Fact& fact : *facts) {
    record(person, fact);
    if (const auto* transacted = std::get_if<event::Transacted>(&fact))
      notice = shortfall(workspace, transacted->transaction);
  }
  while (auto pulled = workspace.next_pull(now_)) record(0, person.team, event::Transacted{std::move(*pulled)});
  // Nobody can unlock a node that they can no longer select.
  const Document& home = workspace.branch(workspace.home(asker.stamp.author)).head();
  release_locks(person, [&](const EntityId& node) { return !home.living(node); });
  return notice;
}

void Director::release_locks(const Participant& person, const std::function<bool(const EntityId&)>& lapsed) {
  for (const auto& [node, holder] : Locks{person.room->workspace.locks()}) {
    if (holder == person.room->seat_of(person.id) && lapsed(node)) record(person, event::Unlocked{node});
  }
}

void Director::advance(const Participant& person) {
  record(person, event::StepEntered{person.step + 1});
  const Study& study = flow_.study_of(person);
  const Step& step = flow_.step_of(person);
  if (step.type == StepType::pairing) form_team(person.version);
  if (step.type != StepType::questionnaire) return;

  const Random random = Random{study.seed}.branch(Draw::shuffle).branch(person.id).branch(person.step);
  const Arrangement arrangement = arrange(study.questionnaires.at(step.name), flow_.condition_of(person), random);
  record(person, event::QuestionnaireShown{.questionnaire = step.name, .arrangement = arrangement});
  if (arrangement.pages.empty()) advance(person);
}

Result<std::string> Director::turn_page(const Participant& person) {
  const Sitting& sitting = person.sittings.back();
  if (!missing_items(flow_.page_of(person), sitting.answers).empty()) {
    return Refusal{"Some questions on this page still need an answer."};
  }
  if (person.page + 1 < sitting.arrangement.pages.size()) {
    record(person, event::PageTurned{person.page + 1});
  } else {
    advance(person);
  }
  return granted();
}

void Director::form_team(std::size_t version) {
  const Study& study = flow_.study(version);
  std::vector<ParticipantId> members = flow_.waiting(version);
  if (members.size() < study.team_size) return;
  members.resize(study.team_size);

  std::vector<std::size_t> teams_by_order;
  teams_by_order.reserve(study.orders.size());
  for (const Order& order : study.orders) teams_by_order.push_back(flow_.teams_in(order.id));
  const auto id = static_cast<TeamId>(flow_.teams().size() + 1);
  const std::size_t order = least_filled(teams_by_order, Random{study.seed}.branch(Draw::order_tie).branch(id));
  record(0, id, event::TeamFormed{.members = members, .order = study.orders[order].id});
  for (const ParticipantId member : members) advance(flow_.participant(member));
}

void Director::get_ready(const Participant& person) {
  if (person.ready) return;
  record(person, event::Ready{});
  const bool all_ready = std::ranges::all_of(flow_.team(person.team).members, [&](ParticipantId id) {
    return flow_.participant(id).step == person.step && flow_.participant(id).ready;
  });
  const Trial& trial = *flow_.trial_of(person);
  if (all_ready) record(0, person.team, event::TrialStarted{.condition = trial.condition, .task = trial.task});
}

void Director::end_trial(const Team& team, Outcome outcome, Duration elapsed) {
  record(0, team.id, event::TrialEnded{.outcome = outcome, .elapsed_ms = elapsed});
  for (const ParticipantId member : team.members) advance(flow_.participant(member));
}

void Director::end_if_out_of_time(TeamId id) {
  if (!flow_.running().contains(id)) return;
  const Team& team = flow_.team(id);
  const std::optional<Duration> limit = flow_.step_of(flow_.participant(team.members.front())).limit;
  if (limit && team.trials.back().elapsed(now_) >= *limit) end_trial(team, Outcome::timeout, *limit);
}

}  // namespace tandem
