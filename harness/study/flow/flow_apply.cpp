#include <fmt/format.h>

#include <algorithm>

#include "harness/study/events/resolved_study.hpp"
#include "harness/study/flow/flow.hpp"
#include "harness/study/flow/waits.hpp"
#include "tasks/craft.hpp"

namespace tandem {
namespace {

/// For what an event builds on, which a damaged log may lack.
void expect(bool so) {
  if (!so) throw std::out_of_range{"An earlier event is missing."};
}

std::shared_ptr<Room> open_room(const Task& task, std::vector<ParticipantId> members, Sharing sharing) {
  const Craft& craft = craft_of(task.start);
  sharing.features.game = sharing.features.game || craft.always_played;
  for (const auto& [name, on] : feature_switches) {
    if (craft.lacks(name)) sharing.features.*on = false;
  }
  Workspace workspace{sharing, members.size(), task.start};
  return std::make_shared<Room>(Room{.task = &task, .members = std::move(members), .workspace = std::move(workspace)});
}

/// Practice has what one person can use if every condition does, and so favours none of them.
/// Within a trial it also has that condition's way of editing, which is what is to be learnt.
Sharing for_practice(const Study& study, const Condition* trial) {
  const auto always = [&](bool Features::* feature) {
    return std::ranges::all_of(study.conditions, [&](const Condition& one) { return one.sharing.features.*feature; });
  };
  return {.features = {.game = always(&Features::game),
                       .checks = always(&Features::checks),
                       .stubs = always(&Features::stubs),
                       .board = always(&Features::board),
                       .notes = always(&Features::notes),
                       .menus = trial != nullptr ? trial->sharing.features.menus : always(&Features::menus)}};
}

}  // namespace

/// What each kind of event does to the state.
struct Flow::Applier {
  Flow& flow;
  const Event& event;
  Branch::Outcome outcome;

  Participant& member(ParticipantId id) const { return flow.changeable(id); }
  Participant& person() const { return member(event.participant); }
  Team& team() const { return with_id(flow.teams_, event.team); }
  Room& room() const { return flow.room_of(event); }
  Sitting& sitting() const {
    expect(!person().sittings.empty());
    return person().sittings.back();
  }
  TrialRun& run() const {
    expect(team().in_trial());
    return team().trials.back();
  }
  std::optional<Duration>& done() const { return run().done.at(person().seat - 1); }

  Author seat() const { return room().seat_of(event.participant); }
  Stamp stamp() const { return {.author = seat(), .time = event.time}; }
  void leave(Participant& one) const {
    one.connected = false;
    one.timers.away_since = event.time;
    one.timers.called.reset();
  }
  /// Those who carry on without a member take over that member's part.
  void apply_roles() const {
    if (!team().room) return;
    std::vector<Rights> rights;
    for (const ParticipantId id : team().room->members) {
      const TeamRole* role = flow.role_at(member(id), team().trials.size());
      if (role != nullptr && !team().short_handed) rights.push_back(role->rights);
    }
    team().room->workspace.set_roles(std::move(rights));
  }

  void set_links(BookingId booking, const std::vector<std::string>& hashes) const {
    for (const std::string& hash : hashes) flow.unused_links_[hash] = booking;
    flow.bookings_.at(booking - 1).unused_links = hashes.size();
  }

  void end_pause() const {
    if (const auto since = std::exchange(run().paused_at, std::nullopt)) run().paused += event.time - *since;
  }

  /// Starts or stops the clock on someone's wait, if they have begun or ceased to wait.
  void time_wait(Participant& one, Time now) const {
    std::optional<Time>& since = one.timers.waiting;
    if (is_waiting(flow, one) == since.has_value()) return;
    if (since) one.waited += std::max(now - *since, Duration{});
    since = since ? std::nullopt : std::optional{now};
  }

  void time_waits() const {
    if (event.team == 0 && event.participant != 0) time_wait(person(), event.time);
    if (event.team == 0) return;
    for (const ParticipantId id : team().members) time_wait(member(id), event.time);
  }

  void operator()(const event::StudyDefined& defined) const {
    Study& study = flow.versions_.emplace_back(read_resolved(resolved(defined).study));
    flow.codes_logged_ = !defined.codes.empty();
    flow.codes_ = flow.codes_logged_ ? defined.codes : codes_of_first_release(study.title, study.seed);
    fill_codes(study.recruitment, flow.codes_);
    flow.latest_files_ = defined.files;
    flow.simulated_ = defined.simulated;
    if (const Questionnaire* for_judges = study.judges_questionnaire()) flow.raters_.ask(*for_judges);
  }

  void operator()(const event::ServerStarted& started) const {
    for (Participant& one : flow.participants_) {
      leave(one);
      if (one.ending) continue;
      time_wait(one, event.time - started.downtime_ms);
      one.timers.step_entered += started.downtime_ms;
      one.timers.active += started.downtime_ms;
    }
    for (Team& one : flow.teams_) {
      leave(one.partner);
      one.last_ready += started.downtime_ms;
    }
    for (const TeamId id : flow.running_) {
      TrialRun& running = with_id(flow.teams_, id).trials.back();
      if (!running.paused_at) running.paused += started.downtime_ms;
    }
    flow.next_participant_ += started.skipped;
    flow.next_team_ += started.skipped;
    flow.next_writer_ += started.skipped;
  }

  void operator()(const event::Consented& consented) const {
    expect(event.participant >= flow.next_participant_ && consented.version <= flow.latest_version());
    flow.next_participant_ = event.participant + 1;
    flow.participants_.push_back({.id = event.participant,
                                  .version = consented.version,
                                  .device = consented.device,
                                  .consented = event.time,
                                  .booking = flow.booking_of(consented.token_hash),
                                  .token_hash = consented.token_hash});
    flow.tokens_[consented.token_hash] = event.participant;
    if (flow.unused_links_.erase(consented.token_hash) != 0) {
      Booking& booking = flow.bookings_.at(flow.participants_.back().booking - 1);
      booking.people.push_back(event.participant);
      --booking.unused_links;
    }
    flow.under_way_.insert(event.participant);
  }

  void operator()(const event::Identified& identified) const {
    person().outside_id = identified.id;
    flow.outside_ids_.insert(identified.id.participant);
  }

  void operator()(const event::Connected& connected) const {
    person().connected = true;
    if (is_partner(event.participant) && team().in_trial()) run().partner_down = false;
    flow.writers_.try_emplace(connected.writer, Issued{.participant = event.participant});
    flow.next_writer_ = std::max(flow.next_writer_, connected.writer + 1);
  }

  void operator()(const event::Disconnected&) const { leave(person()); }

  void operator()(const event::StepEntered& entered) const {
    Participant& one = person();
    // Nobody need stay connected through a break, so an absence counts from its end.
    if (flow.step_of(one).offer() == Offer::rest) one.timers.away_since = event.time;
    one.step = entered.step;
    one.timers.step_entered = one.timers.active = event.time;
    one.timers.called.reset();
    one.timers.extension = {};
    one.page = 0;
    one.ready = false;
    one.room.reset();
    const Step& step = flow.step_of(one);
    if (step.offer() == Offer::lobby) flow.lobby_.push_back(one.id);
    if (step.offer() == Offer::practice)
      one.room = open_room(flow.study_of(one).tasks.at(step.name), {one.id},
                           for_practice(flow.study_of(one), flow.condition_of(one)));
  }

  void operator()(const event::QuestionnaireShown& shown) const {
    person().sittings.push_back({.questionnaire = shown.questionnaire,
                                 .position = flow.step_of(person()).position,
                                 .arrangement = shown.arrangement,
                                 .step = person().step,
                                 .occasion = flow.step_of(person()).occasion});
  }

  void operator()(const event::Answered& answered) const { sitting().answers[answered.item] = answered.answer; }

  void operator()(const event::ItemsSkipped& skipped) const {
    Arrangement& arrangement = sitting().arrangement;
    for (const std::string& item : skipped.items) {
      for (Arrangement::Page& page : arrangement.pages) std::erase(page.items, item);
      arrangement.not_applicable.push_back(item);
      sitting().answers.erase(item);
    }
  }

  void operator()(const event::QuizMarked& marked) const { sitting().marks[person().page].push_back(marked.wrong); }

  void operator()(const event::MovedOn&) const {
    if (flow.step_of(person()).offer() == Offer::questions) sitting().cut_short = true;
  }

  void operator()(const event::PageTurned& turned) const { person().page = turned.page; }

  void operator()(const event::CheckFailed& failed) const { person().failed_checks.push_back(failed.item); }

  void operator()(const event::Called&) const { person().timers.called = event.time; }

  void operator()(const event::CallAnswered&) const {
    person().timers.called.reset();
    person().timers.active = event.time;
    person().passed_over = false;
  }

  void operator()(const event::CallMissed&) const {
    person().timers.called.reset();
    person().passed_over = true;
  }

  void operator()(const event::TeamFormed& formed) const {
    expect(event.team >= flow.next_team_);
    flow.next_team_ = event.team + 1;
    const std::size_t version = member(formed.members.at(0)).version;
    flow.teams_.push_back({.id = event.team,
                           .version = version,
                           .members = formed.members,
                           .order = formed.order,
                           .casts = formed.roles,
                           .partner = {.id = partner_id(event.team),
                                       .version = version,
                                       .team = event.team,
                                       .seat = static_cast<Author>(formed.members.size() + 1)}});
    for (Author seat = 1; const ParticipantId id : formed.members) {
      member(id).team = event.team;
      member(id).seat = seat++;
      std::erase(flow.lobby_, id);
    }
  }

  void operator()(const event::Ready&) const {
    person().ready = true;
    team().last_ready = event.time;
  }

  void operator()(const event::TrialStarted& started) const {
    expect(!team().in_trial());
    const Study& study = flow.study(team().version);
    const Condition& condition = study.condition(started.condition);
    team().trials.push_back({.trial = {.condition = started.condition, .task = started.task}, .started = event.time});
    const std::vector<ParticipantId> seats = flow.seats_in(team(), team().trials.size());
    if (condition.tool.empty()) team().room = open_room(study.tasks.at(started.task), seats, condition.sharing);
    if (condition.partner) team().partner.room = team().room;
    run().done.resize(seats.size());
    apply_roles();
    for (const Participant* one : flow.remaining(team())) {
      member(one->id).room = team().room;
      member(one->id).timers.active = event.time;
      run().limit = flow.step_of(*one).limit;
      team().partner.step = one->step;
    }
    if (const Duration added = std::exchange(team().time_added, {}); run().limit) *run().limit += added;
    flow.running_.insert(event.team);
  }

  void operator()(const event::TrialPaused&) const { run().paused_at = event.time; }

  void operator()(const event::TrialResumed&) const {
    end_pause();
    for (const ParticipantId id : team().members) member(id).timers.active = event.time;
  }

  void operator()(const event::ToolReported&) const { person().timers.active = event.time; }

  void operator()(const event::Transacted& transacted) { outcome = room().workspace.apply(transacted.transaction); }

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

  void operator()(const event::ChatSent& sent) const { room().chat.push_back({.stamp = stamp(), .text = sent.text}); }

  void operator()(const event::ModelCalled&) const { ++run().model_calls; }
  void operator()(const event::ModelReplied&) const { run().partner_down = false; }
  void operator()(const event::PartnerFailed& failed) const {
    run().partner_failure = failed.reason;
    run().partner_down = true;
  }
  void operator()(const event::Suggested& suggested) const {
    room().suggestion = {.stamp = stamp(), .writer = event.origin.writer, .writes = suggested.writes};
    ++room().suggestions_made;
  }
  void operator()(const event::SuggestionAnswered&) const { room().suggestion.reset(); }
  void operator()(const event::MarkedDone& marked) const { done() = marked.elapsed_ms; }

  void operator()(const event::DoneTakenBack&) const { done().reset(); }

  void operator()(const event::TrialEnded& ended) const {
    end_pause();
    run().length = ended.elapsed_ms;
    run().outcome = ended.outcome;
    flow.running_.erase(event.team);
    team().partner.room.reset();
    const std::shared_ptr<Room> closed = std::move(team().room);
    if (!closed || closed->task->checks->count() == 0 || ended.outcome == Outcome::abandoned) return;
    const Workspace& workspace = closed->workspace;
    for (const Participant* one : flow.remaining(team())) {
      flow.ungraded_.push_back({.participant = one->id,
                                .position = team().trials.size(),
                                .task = closed->task,
                                .tree = workspace.branch(workspace.home(one->seat)).head(),
                                .branch = workspace.home(one->seat),
                                .ledger = workspace.ledger()});
    }
  }

  void operator()(const event::Graded& graded) const {
    expect(!flow.ungraded_.empty() && flow.ungraded_.front().participant == event.participant);
    const auto total = static_cast<double>(graded.total);
    person().correctness[graded.position] = (total - static_cast<double>(graded.failures.size())) / total;
    if (graded.first_correct) person().first_correct[graded.position] = *graded.first_correct;
    flow.ungraded_.pop_front();
  }

  void operator()(const event::Ended& ended) const {
    Participant& one = person();
    one.ending = ended.ending;
    one.timers.step_entered = event.time;
    one.timers.called.reset();
    one.room.reset();
    std::erase(flow.lobby_, one.id);
    flow.under_way_.erase(one.id);
  }

  void operator()(const event::CarriedOn&) const {
    team().short_handed = true;
    apply_roles();
  }

  void operator()(const event::LetterSent& sent) const {
    person().letters.push_back(
        {.from_researcher = sent.from_researcher, .time = event.time, .text = sent.text, .to_team = sent.to_team});
  }

  void operator()(const event::TimeExtended& extended) const {
    const TrialRun* running = flow.run_of(person());
    if (running != nullptr && running->limit && (!running->paused_at || extended.with_trial)) {
      run().limit = *running->limit + extended.by_ms;
      if (!running->paused_at) return;
    } else if (extended.with_trial) {
      team().time_added += extended.by_ms;
    }
    for (const Participant* one : flow.remaining(person())) member(one->id).timers.extension += extended.by_ms;
  }

  void operator()(const event::Excluded& excluded) const { person().exclusion = excluded.reason; }

  void operator()(const event::NotesTaken& taken) const { person().notes = taken.text; }

  void operator()(const event::Booked& booked) const {
    flow.bookings_.push_back({.label = booked.label, .levels = booked.levels});
    set_links(static_cast<BookingId>(flow.bookings_.size()), booked.token_hashes);
  }

  void operator()(const event::Rebooked& rebooked) const {
    std::erase_if(flow.unused_links_, [&](const auto& link) { return link.second == rebooked.booking; });
    set_links(rebooked.booking, rebooked.token_hashes);
    flow.bookings_.at(rebooked.booking - 1).cancelled = rebooked.token_hashes.empty();
  }

  void operator()(const event::LinkIssued& issued) const {
    flow.tokens_.erase(std::exchange(person().token_hash, issued.token_hash));
    flow.tokens_[issued.token_hash] = event.participant;
  }

  void operator()(const event::RecruitingSet& set) const { flow.recruiting_ = set.recruiting; }

  void operator()(const event::ErasureAsked& asked) const {
    person().chose_erasure = person().chose_erasure || asked.by_themselves;
    flow.erasures_due_[event.participant].insert(asked.quotes.begin(), asked.quotes.end());
  }

  void operator()(const event::Erased& erased) const {
    person().erased = true;
    person().quotations = erased.quotations;
    flow.erasures_due_.erase(event.participant);
    if (!person().chose_erasure) flow.tokens_.erase(person().token_hash);
  }

  // These are only for the record.
  void operator()(const Telemetry&) const {}
  void operator()(const event::RaterInvited& invited) const { flow.raters_.apply(invited); }
  void operator()(const event::WorkShown& shown) const { flow.raters_.apply(shown, event.team, event.time); }
  void operator()(const event::WorkRated& rated) const { flow.raters_.apply(rated); }
  void operator()(const event::RatingPageTurned& turned) const { flow.raters_.apply(turned); }
  void operator()(const event::CodeDefined& defined) const { flow.raters_.apply(defined); }
  void operator()(const event::TextCoded&) const {}
  void operator()(const event::Tagged&) const {}
  void operator()(const event::BonusesListed&) const {}
  void operator()(const Presence&) const {}
  void operator()(const event::Rejected&) const {}
  void operator()(const event::StepSkipped&) const {}
  void operator()(const event::Watched&) const {}
  void operator()(const event::Downloaded&) const {}
};

Participant& Flow::changeable(ParticipantId id) {
  return is_partner(id) ? with_id(teams_, id - first_partner_id).partner : with_id(participants_, id);
}

void Flow::count_request(const PassedOver& passed) {
  if (passed.origin.writer == 0) return;
  Issued& issued = writers_.at(passed.origin.writer);
  issued.last_number = passed.origin.number;
  if (passed.active) changeable(issued.participant).timers.active = passed.time;
}

void Flow::apply(const PassedOver& passed) try { count_request(passed); } catch (const std::out_of_range&) {
  throw DamagedLog{fmt::format("The log is damaged: an event is missing before a request of {}. Use a backup.",
                               iso_8601(passed.time))};
}

Branch::Outcome Flow::apply(const Event& event) try {
  const bool observed = std::holds_alternative<Telemetry>(event.fact);
  count_request({.origin = event.origin, .time = event.time, .active = !observed});
  if (observed && event.origin.writer != 0) return {};
  Applier applier{.flow = *this, .event = event};
  std::visit(applier, event.fact);
  if (!std::holds_alternative<event::Transacted>(event.fact)) applier.time_waits();
  return std::move(applier.outcome);
} catch (const std::out_of_range&) {
  const std::string whose = event.participant == 0 ? team_name(event.team) : participant_name(event.participant);
  throw DamagedLog{fmt::format(R"(The log is damaged: an event is missing before {}'s "{}" of {}. Use a backup.)",
                               whose.empty() ? "the study" : whose, kind_of(event.fact), iso_8601(event.time))};
}

}  // namespace tandem
