#include "harness/results/event_rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "harness/results/logged_course.hpp"
#include "harness/results/records.hpp"
#include "support/json.hpp"

namespace tandem::results {
namespace {

std::string public_details(const Record& record, Anonymiser* anonymiser) {
  std::string details = record.details;
  // The two commonest kinds hold only numbers.
  if (anonymiser != nullptr && record.kind != telemetry::Pointed::kind && record.kind != telemetry::Viewed::kind) {
    Fact fact = read_fact(record.kind, details);
    anonymiser->clean(fact);
    details = details_of(fact);
  }
  const std::vector<const char*>& unexported = event_kind(record.kind).unexported;
  if (unexported.empty()) return details;
  Json json = Json::parse(details);
  for (const char* field : unexported) json.erase(field);
  return json.dump();
}

/// Whose step and consent stand for an event's: for a team, the member who is furthest on.
const Participant* subject_of(const Flow& flow, const Record& record) {
  if (record.participant != 0 && !is_partner(record.participant)) return &flow.participant(record.participant);
  if (record.team == 0) return nullptr;
  return &flow.participant(std::ranges::max(flow.team(record.team).members, {},
                                            [&](ParticipantId id) { return flow.participant(id).step; }));
}

/// Since the team's first consent, so that one clock serves all of a team's events.
std::string elapsed_cell(const Flow& flow, const Participant* subject, Time time) {
  if (subject == nullptr) return {};
  const TeamId team = flow.participant(subject->id).team;
  const ParticipantId first = team == 0 ? subject->id : std::ranges::min(flow.team(team).members);
  return fmt::to_string(in_seconds(time - flow.participant(first).consented));
}

/// The position of the team's running trial, and the seconds since its start by the clock that replays and tags use.
std::pair<std::string, std::string> place_in_trial(const Flow& so_far, const Record& record) {
  if (record.team == 0 || !so_far.team(record.team).in_trial()) return {};
  const std::vector<TrialRun>& trials = so_far.team(record.team).trials;
  return {fmt::to_string(trials.size()), fmt::to_string(in_seconds(record.time - trials.back().started))};
}

/// Judges and coders look back at a trial, whatever its team is doing now.
bool is_about_the_past(const Record& record) {
  constexpr std::array<std::string_view, 5> kinds{event::Tagged::kind, event::TextCoded::kind, event::WorkShown::kind,
                                                  event::WorkRated::kind, event::RatingPageTurned::kind};
  return std::ranges::count(kinds, record.kind) > 0;
}

}  // namespace

void list_events_and_chat(const Dataset& data, Anonymiser* anonymiser, const Progress& progress,
                          const AddRow& add_event, const AddRow& add_chat) {
  const std::string simulated = fmt::to_string(data.simulated());
  const auto calendar = [&](Time time) { return anonymiser == nullptr ? iso_8601(time) : ""; };
  Flow so_far;
  data.read(progress, [&](const Record& record, bool exported) {
    if (steers_course(record)) so_far.apply(event_from(record));
    if (!exported) return;
    const Participant* subject = subject_of(so_far, record);
    const Trial* trial = subject == nullptr || is_about_the_past(record) ? nullptr : so_far.trial_of(*subject);
    const std::optional<ClientTime> client = client_time_of(record);
    const std::array cells{fmt::to_string(record.sequence),
                           calendar(record.time),
                           participant_name(record.participant),
                           team_name(record.team),
                           trial == nullptr ? "" : trial->condition,
                           record.kind,
                           public_details(record, anonymiser),
                           client ? calendar(client->time) : "",
                           client && anonymiser == nullptr ? fmt::to_string(client->offset_ms.count()) : "",
                           elapsed_cell(data.flow(), subject, client ? client->corrected() : record.time),
                           simulated};
    add_event(cells);
    if (record.kind != event::ChatSent::kind) return;
    const std::string text = anonymiser == nullptr ? std::get<event::ChatSent>(event_from(record).fact).text : "";
    const auto [position, seconds] = place_in_trial(so_far, record);
    add_chat(
        std::array{cells[1], cells[2], cells[3], cells[4], text, cells[9], simulated, position, seconds, cells[0]});
  });
}

}  // namespace tandem::results
