#include "harness/study/flow/matching.hpp"

#include <algorithm>
#include <map>
#include <ranges>

#include "harness/study/definition/draws.hpp"
#include "harness/study/flow/places.hpp"

namespace tandem {
namespace {

/// Whoever did something this recently is taken to be there, and is not asked.
constexpr std::chrono::seconds presumed_present{60};

/// Longest waiting first.
using Queue = std::vector<const Participant*>;

/// People meet only those with the same version of the study and the same booking, or none.
std::pair<std::size_t, BookingId> queue_of(const Participant& person) { return {person.version, person.booking}; }

bool available(const Participant& person) {
  return person.connected && !person.passed_over && person.exclusion.empty();
}

std::string matching_answer(const Recruitment& rules, const Participant& person) {
  const auto sitting = std::ranges::find(person.sittings, rules.matching_questionnaire, &Sitting::questionnaire);
  if (sitting == person.sittings.end()) return {};
  const auto answer = sitting->answers.find(rules.matching_item);
  return answer == sitting->answers.end() || answer->second.choices.empty() ? "" : answer->second.choices.front();
}

/// Whoever skipped the question in a preview can take any seat.
bool fits_seat(const Flow& flow, const Participant& person, const Lineup& lineup, std::size_t seat) {
  if (lineup.answers.empty()) return true;
  const std::string answer = matching_answer(flow.study_of(person).recruitment, person);
  return answer == lineup.answers[seat] || (answer.empty() && flow.simulated());
}

bool fits(const Flow& flow, const Participant& person, const Lineup& lineup) {
  return std::ranges::any_of(std::views::iota(std::size_t{0}, flow.study_of(person).team_size),
                             [&](std::size_t seat) { return fits_seat(flow, person, lineup, seat); });
}

/// Takes one team out of the queue, by seat, or leaves the queue as it is.
Queue take_team(const Flow& flow, Queue& queue, const Lineup& lineup, const Study& study) {
  Queue team;
  Queue rest = queue;
  for (std::size_t seat = 0; seat < study.team_size; ++seat) {
    const auto next =
        std::ranges::find_if(rest, [&](const Participant* person) { return fits_seat(flow, *person, lineup, seat); });
    if (next == rest.end()) return {};
    team.push_back(*next);
    rest.erase(next);
  }
  queue = std::move(rest);
  return team;
}

/// The kinds of team that a queue may form, the rarest first.
std::vector<Lineup> open_lineups(const Flow& flow, const Participant& first, const Places& places) {
  if (first.booking != 0) return {Lineup{.levels = flow.bookings().at(first.booking - 1).levels}};
  std::vector<Lineup> lineups = flow.study_of(first).recruitment.lineups;
  std::erase_if(lineups, [&](const Lineup& lineup) { return !places.open_to(lineup.levels); });
  std::ranges::stable_sort(lineups, {}, [&](const Lineup& lineup) { return places.teams_with(lineup.levels); });
  return lineups;
}

Matching match_queue(const Flow& flow, Queue queue, Time now) {
  const Study& study = flow.study_of(*queue.front());
  const Places places{flow, study};
  const std::vector<Lineup> lineups = open_lineups(flow, *queue.front(), places);
  Matching next;
  const BookingId booking = queue.front()->booking;
  if (booking != 0 && !can_make_team(flow, flow.bookings().at(booking - 1), study.team_size)) {
    for (const Participant* person : queue) next.forsaken.push_back(person->id);
    return next;
  }
  for (const Participant* person : queue) {
    const auto suits = [&](const Lineup& lineup) { return fits(flow, *person, lineup); };
    if (std::ranges::none_of(lineups, suits)) next.unwanted.push_back(person->id);
  }
  if (!next.unwanted.empty()) return next;

  const auto in_doubt = [&](const Participant* person) { return now - person->timers.active > presumed_present; };
  std::erase_if(queue, [](const Participant* person) { return !available(*person); });
  Queue present = queue;
  std::erase_if(present, in_doubt);
  for (const Lineup& lineup : lineups) {
    for (const Participant* member : take_team(flow, present, lineup, study)) next.team.push_back(member->id);
    if (next.team.empty()) continue;
    next.order = places.next_order(lineup.levels, draw_for(study, Draw::order_tie).branch(flow.teams().size() + 1)).id;
    return next;
  }
  for (const Lineup& lineup : lineups) {
    for (Queue team; !(team = take_team(flow, queue, lineup, study)).empty();) {
      for (const Participant* member : team) {
        if (in_doubt(member) && !member->timers.called) next.to_call.push_back(member->id);
      }
    }
  }
  return next;
}

}  // namespace

Matching next_matching(const Flow& flow, Time now) {
  std::map<std::pair<std::size_t, BookingId>, Queue> queues;
  for (const ParticipantId id : flow.lobby()) queues[queue_of(flow.participant(id))].push_back(&flow.participant(id));
  for (auto& [key, queue] : queues) {
    Matching next = match_queue(flow, std::move(queue), now);
    if (!next.empty()) return next;
  }
  return {};
}

bool can_make_team(const Flow& flow, const Booking& booking, std::size_t team_size) {
  const auto unpaired = static_cast<std::size_t>(std::ranges::count_if(booking.people, [&](ParticipantId id) {
    return !flow.participant(id).ending && flow.participant(id).team == 0;
  }));
  return !booking.cancelled && unpaired + booking.unused_links >= team_size;
}

std::size_t missing_members(const Flow& flow, const Participant& person) {
  const auto here = static_cast<std::size_t>(std::ranges::count_if(flow.lobby(), [&](ParticipantId id) {
    if (id == person.id) return person.connected && !person.passed_over;  // An exclusion must not show.
    return queue_of(flow.participant(id)) == queue_of(person) && available(flow.participant(id));
  }));
  const std::size_t size = flow.study_of(person).team_size;
  return here < size ? size - here : 1;
}

}  // namespace tandem
