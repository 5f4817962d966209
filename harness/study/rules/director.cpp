#include "harness/study/rules/director.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "harness/study/events/resolved_study.hpp"
#include "harness/study/events/telemetry_limits.hpp"
#include "harness/study/flow/waits.hpp"
#include "harness/study/rules/moderation.hpp"
#include "harness/study/rules/room_rules.hpp"
#include "harness/study/rules/suggestions.hpp"
#include "support/json.hpp"
#include "support/one_of.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace tandem {
namespace {

/// Each letter is sent again with every screen, so their number has a bound.
constexpr std::size_t max_letters = 50;

/// A request that was granted, or that asked for what is so already.
Result<std::string> granted() { return std::string{}; }

Refusal out_of_place() { return Refusal{tr("That cannot be done at this step.")}; }

/// A partner who is no participant takes no steps, and has nothing to withdraw from.
bool is_for_partner(const Participant& partner, const Submission& submission) {
  return partner.room && submission.step == partner.step &&
         !is_one_of<request::Continue, request::StillHere, request::StopWaiting, request::Withdraw,
                    request::WriteToResearcher, request::Skip, request::AnswerSuggestion>(submission.request);
}

bool is_in_time(const Participant& person, const Submission& submission) {
  if (is_partner(person.id)) return is_for_partner(person, submission);
  if (is_one_of<request::Withdraw, request::WriteToResearcher>(submission.request)) return true;
  // What someone answered offline is kept, though their session may have ended while they were away.
  const bool kept_anyway = is_one_of<request::SetAnswer>(submission.request) && person.ending != Ending::withdrew &&
                           person.ending != Ending::screened_out;
  return submission.step == person.step && (!person.ending || kept_anyway);
}

bool must_pass_checks_first(const Participant& person) {
  if (!person.room) return false;
  const Workspace& workspace = person.room->workspace;
  return workspace.sharing().features.done_needs_checks &&
         !person.room->task->checks->all_pass(workspace.branch(workspace.home(person.seat)).head());
}

/// A backup cannot know how many numbers were issued after it, so this is more than a study uses in that time. As it
/// grows with the time, it also clears those that were issued after an earlier restore of the same backup.
std::uint32_t numbers_lost_in(Duration downtime) {
  constexpr Duration::rep at_once = 10'000;
  constexpr Duration for_each_more{100};
  constexpr Duration::rep at_most = 1'000'000'000;  // Three years' worth, and a quarter of all that there are.
  return static_cast<std::uint32_t>(std::min(at_once + (downtime / for_each_more), at_most));
}

}  // namespace

void Director::start_server(const StudyFiles& files, bool simulated, Duration downtime, const Codes& fresh,
                            bool restored) {
  const Edition edition = flow_.edition();
  const Codes codes = flow_.codes().empty() ? fresh : flow_.codes();
  if (files != flow_.latest_files() || edition != flow_.study(flow_.latest_version()).plan.edition ||
      codes != flow_.codes()) {
    course_.record(0, 0, resolved({.files = files, .simulated = simulated, .edition = edition, .codes = codes}));
  }
  course_.record(0, 0,
                 event::ServerStarted{.downtime_ms = downtime, .skipped = restored ? numbers_lost_in(downtime) : 0});
}

ParticipantId Director::consent(const std::string& token_hash, const Arrival& arrival) {
  const ParticipantId id = flow_.next_participant();
  course_.record(
      id, 0, event::Consented{.token_hash = token_hash, .version = flow_.latest_version(), .device = arrival.device});
  if (!arrival.outside_id.participant.empty()) course_.record(id, 0, event::Identified{arrival.outside_id});
  course_.advance(flow_.participant(id));
  return id;
}

Writer Director::connect(ParticipantId id, Writer wanted) {
  const Participant& person = flow_.participant(id);
  const Writer writer = flow_.issued_to(wanted, id) || flow_.is_unclaimed(wanted) ? wanted : flow_.next_writer();
  course_.record(person, event::Connected{writer});
  person.team == 0 ? course_.match() : course_.steer_trial(person.team);
  return writer;
}

void Director::disconnect(ParticipantId id) { course_.record(flow_.participant(id), event::Disconnected{}); }

bool Director::writes_as(const Participant& person, Writer writer) {
  if (flow_.is_unclaimed(writer)) course_.record(person, event::Connected{writer});
  return flow_.issued_to(writer, person.id);
}

std::string Director::submit(ParticipantId id, const Submission& submission) {
  const Participant& person = flow_.participant(id);
  if (!writes_as(person, submission.origin.writer)) {
    const char* unknown = tr("A change from an unknown session was not saved.");
    course_.record(person, event::Rejected{unknown});
    return unknown;
  }
  if (flow_.has(submission.origin)) return {};
  const Request& request = submission.request;
  course_.steer_trial(person.team);
  const bool in_time = is_in_time(person, submission);
  if (!in_time && is_one_of<request::Continue, request::Skip, request::StillHere, request::StopWaiting>(request))
    return {};

  const Speaking speaking{flow_.study_of(person).words};
  course_.attribute_to(submission.origin, submission.at);
  if (person.timers.called && !is_one_of<request::StillHere>(request)) course_.record(person, event::CallAnswered{});
  const Granted answer = in_time ? std::visit([&](const auto& asked) { return grant(person, asked); }, request)
                                 : Refusal{tr("That step had ended before your last change reached the server.")};
  if (answer) return *answer;
  course_.record(person, event::Rejected{answer.refusal().what()});
  return answer.refusal().what();
}

void Director::observe(ParticipantId id, Presence presence) {
  const Participant& person = flow_.participant(id);
  if (!person.room || !person.room->workspace.sharing().features.cursors) return;
  presence.author = person.room->seat_of(id);
  if (presence.dragging.size() > max_dragged) presence.dragging.clear();
  shorten(presence);
  course_.record(person, std::move(presence));
}

void Director::observe(ParticipantId id, Origin origin, std::vector<Observation> observations) {
  const Participant& person = flow_.participant(id);
  if (person.ending == Ending::withdrew) return;
  if (origin.writer != 0 && (!writes_as(person, origin.writer) || flow_.has(origin))) return;
  for (Observation& one : observations) {
    // They are stored together, so one number says that all are there. Loading the log must read that one.
    course_.attribute_to(&one == &observations.back() ? origin : Origin{}, one.at);
    shorten(one.what);
    course_.record(person, std::move(one.what));
  }
}

void Director::report(ParticipantId id, event::ToolReported reported) {
  const Participant& person = flow_.participant(id);
  if (person.timers.called) course_.record(person, event::CallAnswered{});
  course_.record(person, std::move(reported));
}

void Director::award(event::Graded graded) {
  course_.record(flow_.participant(flow_.ungraded().front().participant), std::move(graded));
}

Director::Granted Director::grant(const Participant& person, const request::Continue& asked) {
  const bool asking = flow_.step_of(person).offer() == Offer::questions;
  if (asked.page != person.page || (asking && asked.marks != person.sittings.back().tries_at(person.page)))
    return granted();
  const auto go_on = flow_.step_of(person).type->go_on;
  if (go_on == nullptr) return out_of_place();
  if (auto refusal = go_on(course_, person)) return *refusal;
  return granted();
}

Director::Granted Director::grant(const Participant& person, const request::StillHere&) {
  course_.record(person, event::CallAnswered{});
  if (person.team == 0) course_.match();
  return granted();
}

Director::Granted Director::grant(const Participant& person, const request::StopWaiting&) {
  const std::optional<Wait> wait = wait_of(flow_, person);
  if (!wait || wait->runs_its_course()) return Refusal{tr("Your wait is over, so the study goes on.")};
  wait->awaited == Awaited::team ? course_.end_session(person, Ending::no_partner) : course_.stop_waiting(person);
  return granted();
}

Director::Granted Director::grant(const Participant& person, const request::Withdraw& asked) {
  course_.withdraw(person);
  if (asked.erase && !person.chose_erasure) course_.record(person, event::ErasureAsked{.by_themselves = true});
  return granted();
}

Director::Granted Director::grant(const Participant& person, const request::WriteToResearcher& asked) {
  if (auto refusal = too_long(asked.text)) return *refusal;
  if (person.letters.size() >= max_letters)
    return Refusal{tr("No more messages can be sent here. Use the contact details.")};
  if (!asked.text.empty()) course_.record(person, event::LetterSent{.text = asked.text});
  return granted();
}

Director::Granted Director::grant(const Participant&, const request::LookAgain&) { return out_of_place(); }

Director::Granted Director::grant(const Participant& person, const request::Skip&) {
  return flow_.simulated() && course_.move_on(person) ? granted() : out_of_place();
}

Director::Granted Director::grant(const Participant& person, const request::SetAnswer& asked) {
  if (flow_.step_of(person).offer() != Offer::questions || flow_.out_of_tries(person)) return out_of_place();
  const QuestionnairePage page = flow_.page_of(person);
  const auto item = std::ranges::find(page.items, asked.item, &Item::id);
  if (item == page.items.end()) return Refusal{tr("That question is not on this page.")};
  if (auto refusal = unacceptable(*item, asked.answer)) return *refusal;
  course_.record(person, event::Answered{.item = asked.item, .answer = asked.answer});
  return granted();
}

Director::Granted Director::grant(const Participant& person, const request::SetDone& asked) {
  const TrialRun* run = flow_.run_of(person);
  if (run == nullptr) return out_of_place();
  if (asked.done == flow_.done(person)) return granted();
  if (asked.done && must_pass_checks_first(person))
    return Refusal{tr("Your work must pass every check first. The Checks panel says what is missing.")};
  course_.record(person,
                 asked.done ? Fact{event::MarkedDone{run->elapsed(course_.now())}} : Fact{event::DoneTakenBack{}});
  course_.release_locks(person, [&](auto&) { return asked.done; });
  course_.steer_trial(person.team);
  return granted();
}

/// Nothing is kept of a practice, which would count towards the measures of the trial that it is in.
Director::Granted Director::grant(const Participant& person, const request::ToolReport& asked) {
  if (!person.room || person.room->task->embed.empty()) return out_of_place();
  if (character_count(asked.name) + character_count(asked.details) > request::ToolReport::max_characters ||
      !parse_json(asked.details))
    return Refusal{tr("The tool reported an event that is malformed or too large.")};
  if (flow_.run_of(person) != nullptr)
    course_.record(person, event::ToolReported{.name = asked.name, .details = parse_json(asked.details)->dump()});
  return granted();
}

Director::Granted Director::grant(const Participant& person, const request::Suggest& asked) {
  if (!is_partner(person.id)) return out_of_place();
  if (auto refusal = why_not_suggest(person.room->workspace, course_.origin().writer, asked.writes)) return *refusal;
  course_.record(person, event::Suggested{asked.writes});
  return granted();
}

Director::Granted Director::grant(const Participant& person, const request::AnswerSuggestion& asked) {
  if (!person.room || flow_.done(person)) return out_of_place();
  const Room& room = *person.room;
  if (!room.suggestion || asked.number != room.suggestions_made)
    return Refusal{tr("That suggestion is no longer open.")};
  Facts facts{event::SuggestionAnswered{asked.accepted}};
  if (asked.accepted) {
    const Result<Transaction> made =
        acceptance(room.workspace, *room.suggestion, {.author = person.seat, .time = course_.now()});
    if (!made) return made.refusal();
    facts.emplace_back(event::Transacted{*made});
  }
  for (Fact& fact : facts) course_.record(person, std::move(fact));
  return granted();
}

/// A pause stops the editors in the clients. Here, work that was on its way is still taken, so that none is lost.
template <typename InRoom>
Director::Granted Director::grant(const Participant& person, const InRoom& asked) {
  if (!person.room) return out_of_place();
  if (flow_.done(person) && !std::is_same_v<InRoom, request::Chat>) {
    return Refusal{tr("You are marked as done. Press Keep working to edit again.")};
  }
  Workspace& workspace = person.room->workspace;
  const Asker asker{.stamp = {.author = person.room->seat_of(person.id), .time = course_.now()},
                    .writer = course_.origin().writer};
  const Result<Facts> facts = rule_on(workspace, asker, asked);
  if (!facts) return facts.refusal();

  std::string notice;
  for (const Fact& fact : *facts) {
    course_.record(person, fact);
    if (const auto* transacted = std::get_if<event::Transacted>(&fact))
      notice = shortfall(workspace, transacted->transaction);
  }
  while (auto pulled = workspace.next_pull(course_.now())) {
    course_.record(0, person.team, event::Transacted{std::move(*pulled)});
  }
  // Nobody can unlock a node that they can no longer select.
  const Document& home = workspace.branch(workspace.home(asker.stamp.author)).head();
  course_.release_locks(person, [&](const EntityId& node) { return !home.living(node); });
  return notice;
}

}  // namespace tandem
