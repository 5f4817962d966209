#include "harness/results/privacy/erasure.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "harness/results/logged_course.hpp"
#include "harness/results/privacy/own_words.hpp"
#include "harness/results/records.hpp"
#include "harness/study/course.hpp"
#include "support/one_of.hpp"

namespace tandem::results {
namespace {

constexpr auto blank_text = "erased";

/// What says something about a person, and holds nothing that the rest of the log builds on.
bool is_dispensable(const Fact& fact) {
  return is_one_of<event::Identified, event::Answered, event::CheckFailed, event::ChatSent, event::LetterSent,
                   event::NotesTaken, event::VersionCommented, event::ToolReported, event::LinkIssued, Presence,
                   Telemetry>(fact);
}

ParticipantId person_called(const Flow& flow, std::string_view who) {
  std::string name{who};
  if (!name.empty()) name[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(name[0])));
  for (const Participant& person : flow.participants()) {
    if (participant_name(person.id) == name || (!who.empty() && person.outside_id.participant == who)) return person.id;
  }
  throw Refusal{
      fmt::format("No participant is called \"{}\". Give a name such as P3, from participants.csv or the console, or "
                  "an outside id.",
                  who)};
}

}  // namespace

Erasure::Erasure(const Store& store, std::string_view who, Time now)
    : flow_{logged_course(store)}, id_{person_called(flow_, who)} {
  std::vector<Record> records;
  BookingId bookings = 0;
  store.read([&](const Record& record) {
    const bool their_booking = record.kind == event::Booked::kind && ++bookings == person().booking;
    if (their_booking || record.participant == id_ || (record.team != 0 && record.team == person().team))
      records.push_back(record);
  });
  plan(records);
  end_their_part(store.last_alive().value_or(now), now);
}

void Erasure::plan(const std::vector<Record>& records) {
  OwnWords words{id_, public_words(flow_.study_of(person()))};
  std::vector<Event> events;
  events.reserve(records.size());
  for (const Record& record : records) words.learn(events.emplace_back(event_from(record)));

  for (std::size_t index = 0; index < records.size(); ++index) {
    const Record& record = records[index];
    Fact& fact = events[index].fact;
    const bool theirs = record.participant == id_;
    if (theirs && is_dispensable(fact)) {
      rewrite_.removed.push_back(record.sequence);
      continue;
    }
    // A refusal or a check's reason can hold a text that was cut short, which no search would find.
    const bool all_prose_goes = theirs || is_one_of<event::Booked, event::Rejected, event::Graded>(fact);
    censor_fact(fact, [&](std::string& text, Typed sort) {
      if (all_prose_goes && sort == Typed::prose) {
        text = blank_text;
      } else {
        words.replace_in(text);
      }
    });
    if (auto* consented = std::get_if<event::Consented>(&fact)) consented->device = {};
    if (std::string details = details_of(fact); details != record.details)
      rewrite_.details[record.sequence] = std::move(details);
  }
}

/// A session that is still open ends as of the server's last moment, so that no trial's time grows.
void Erasure::end_their_part(Time last_alive, Time now) {
  const auto append = [&](const Event& event, const Branch::Outcome&) { rewrite_.added.push_back(record_of(event)); };
  if (!person().ending) Course{flow_, last_alive, append}.end_session(person(), Ending::withdrew);
  Course course{flow_, now, append};
  if (person().ending != Ending::withdrew) course.record(person(), event::Ended{Ending::withdrew});
  if (!person().erased) course.record(person(), event::Erased{});
}

}  // namespace tandem::results
