#include "harness/server/console_views.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <ranges>

#include "harness/study/flow/matching.hpp"
#include "harness/study/flow/places.hpp"
#include "harness/study/flow/waits.hpp"
#include "harness/study/rules/judging.hpp"

namespace tandem {
namespace {

/// Longer than anyone who is paying attention takes over one click.
constexpr std::chrono::minutes long_silence{5};
constexpr std::chrono::minutes long_wait{5};

std::string step_in_words(const Flow& flow, const Participant& person) {
  const Step& step = flow.step_of(person);
  std::string words = step.type->in_console(flow, person);
  if (step.position == 0) return words;
  return fmt::format("Trial {} ({}): {}", step.position, flow.condition_of(person)->label, words);
}

/// From the first step of the trial, which gives the researcher some time.
bool needs_wizard(const Flow& flow, const Participant& person) {
  if (person.team == 0) return false;
  const Team& team = flow.team(person.team);
  return flow.has_wizard(team) && !team.partner.connected &&
         (team.in_trial() || flow.step_of(person).position > team.trials.size());
}

std::vector<std::string> alerts_for(const Flow& flow, const Participant& person, Time now) {
  std::vector<std::string> alerts;
  auto personal = person.letters | std::views::reverse;
  const auto latest = std::ranges::find(personal, false, &Letter::to_team);
  if (latest != personal.end() && !latest->from_researcher) alerts.emplace_back("Wrote to you");
  if (person.ending) return alerts;
  if (needs_wizard(flow, person)) alerts.emplace_back("Needs the wizard");
  if (const TrialRun* run = flow.run_of(person); run != nullptr && run->partner_down)
    alerts.emplace_back("Partner failed");
  const std::optional<Wait> wait = wait_of(flow, person);
  if (!person.connected) {
    if (now - person.timers.away_since >= brief_drop) alerts.emplace_back("Disconnected");
  } else if (person.timers.called || person.passed_over) {
    alerts.emplace_back("Not answering");
  } else if (!wait) {
    if (now - person.timers.active >= long_silence) alerts.emplace_back("Idle");
  } else if (wait->awaited == Awaited::researcher) {
    alerts.emplace_back("Waiting for you");
  } else if (now - wait->since >= long_wait) {
    alerts.emplace_back("Long wait");
  }
  return alerts;
}

std::optional<Time> runs_out(const Flow& flow, const Participant& person) {
  const TrialRun* run = flow.run_of(person);
  if (run != nullptr && !run->paused_at && run->limit) return run->started + run->paused + *run->limit;
  if (const std::optional<Wait> wait = wait_of(flow, person)) return wait->until;
  return person.connected || person.ending ? answer_by(flow, person) : deadline_of(flow, person);
}

console::Person person_row(const Flow& flow, const Participant& person, Time now) {
  return {.id = person.id,
          .team = person.team,
          .order = person.team == 0 ? "" : flow.team(person.team).order,
          .outside_id = person.outside_id.participant,
          .booking = person.booking == 0 ? "" : flow.bookings().at(person.booking - 1).label,
          .step = step_in_words(flow, person),
          .step_number = person.step + 1,
          .step_count = flow.study_of(person).steps.size(),
          .since = person.timers.step_entered,
          .connected = person.connected,
          .held = !person.ending && flow.step_of(person).offer() == Offer::call,
          .in_lobby = !person.ending && flow.step_of(person).offer() == Offer::lobby,
          .in_trial = flow.run_of(person) != nullptr,
          .until = runs_out(flow, person),
          .ending = person.ending,
          .exclusion = person.exclusion,
          .notes = person.notes,
          .failed_checks = person.failed_checks,
          .letters = person.letters,
          .alerts = alerts_for(flow, person, now),
          .erased = person.erased,
          .has_wizard = person.team != 0 && flow.has_wizard(flow.team(person.team))};
}

console::BookingState booking_row(const Flow& flow, const Booking& booking) {
  console::BookingState row{.label = booking.label,
                            .levels = booking.levels,
                            .seats = seats_of(flow, booking.levels),
                            .cancelled = booking.cancelled};
  for (const ParticipantId id : booking.people) {
    const Participant& person = flow.participant(id);
    row.paired = row.paired || person.team != 0;
    if (person.team != 0 || !person.ending) ++row.arrived;
  }
  row.short_of_links = !row.paired && !row.cancelled && !can_make_team(flow, booking, row.seats);
  return row;
}

std::vector<console::OrderFill> order_fills(const Flow& flow, const Study& study) {
  std::map<std::string, console::OrderFill> counted;
  for (const Team& team : flow.teams()) {
    if (!flow.counts(team)) continue;
    ++(flow.remaining(team).empty() ? counted[team.order].complete : counted[team.order].under_way);
  }
  std::vector<console::OrderFill> fills;
  for (const Order& order : study.orders) {
    console::OrderFill& fill = fills.emplace_back(counted[order.id]);
    fill.id = order.id;
    for (const Trial& trial : order.trials) {
      fill.conditions += (fill.conditions.empty() ? "" : ", ") + study.condition(trial.condition).label;
    }
  }
  return fills;
}

std::vector<console::Choice> between_choices(const Study& study) {
  std::vector<console::Choice> choices;
  for (const Factor& factor : study.factors) {
    if (!factor.between) continue;
    choices.push_back({.factor = factor.id});
    for (const Level& level : factor.levels) choices.back().levels.push_back(level.id);
  }
  return choices;
}

std::vector<console::RaterState> rater_rows(const Raters& raters) {
  std::vector<console::RaterState> rows;
  for (const RaterKind role : {RaterKind::judge, RaterKind::coder}) {
    for (RaterId id = 1; const Rater& rater : raters.of_kind(role)) {
      rows.push_back({.role = role,
                      .id = id,
                      .label = rater.label,
                      .has_link = !rater.token_hash.empty(),
                      .works_rated = role == RaterKind::judge ? raters.finished_by(id) : 0});
      ++id;
    }
  }
  return rows;
}

std::optional<console::JudgingState> judging_state(const Flow& flow, const Study& study) {
  if (study.judges_questionnaire() == nullptr) return std::nullopt;
  std::map<std::pair<TeamId, std::size_t>, bool> judged;
  for (const WorkPlace& place : work_places(flow))
    judged.try_emplace({place.team, place.position}, true).first->second &=
        judges_of(flow, place) >= study.judging.judges_per_work;
  return console::JudgingState{
      .trials = judged.size(),
      .trials_judged = static_cast<std::size_t>(std::ranges::count(judged | std::views::values, true)),
      .judges_per_work = study.judging.judges_per_work};
}

}  // namespace

console::Overview overview_of(const Flow& flow, Time now) {
  const Study& study = flow.study(flow.latest_version());
  console::Overview overview{.study = study.title,
                             .version = flow.latest_version(),
                             .preview = flow.simulated(),
                             .recruiting = flow.recruiting(),
                             .full = Places{flow, study}.full(),
                             .target_teams = study.recruitment.target_teams,
                             .warnings = warnings_about(study),
                             .orders = order_fills(flow, study),
                             .choices = between_choices(study),
                             .raters = rater_rows(flow.raters()),
                             .judging = judging_state(flow, study),
                             .coding = {.book = flow.raters().code_book()}};
  for (const Team& team : flow.teams()) {
    if (!team.trials.empty()) overview.coding.teams.push_back(team.id);
    if (team.in_trial() && !team.trials.back().partner_failure.empty())
      overview.warnings.push_back(
          fmt::format("The partner of {} failed. {}", team_name(team.id), team.trials.back().partner_failure));
  }
  for (const Booking& booking : flow.bookings()) {
    overview.bookings.push_back(booking_row(flow, booking));
  }
  for (const Participant& person : flow.participants()) overview.people.push_back(person_row(flow, person, now));
  return overview;
}

console::Watched watched_room(const Participant& person) {
  console::Watched watched{.participant = person.id};
  if (!person.room) return watched;
  const Workspace& workspace = person.room->workspace;
  for (const ParticipantId id : person.room->members) {
    const Author seat = person.room->seat_of(id);
    const BranchId home = workspace.home(seat);
    watched.canvases.push_back({.participant = id,
                                .seat = seat,
                                .owner = workspace.owner(home),
                                .cells = contents(workspace.branch(home).head())});
  }
  watched.chat = person.room->chat;
  return watched;
}

}  // namespace tandem
