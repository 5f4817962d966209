#include "harness/study/flow/matching.hpp"

#include <algorithm>
#include <map>
#include <ranges>
#include <span>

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
  return lineup.answers.empty() ||
         std::ranges::any_of(std::views::iota(std::size_t{0}, lineup.answers.size()),
                             [&](std::size_t seat) { return fits_seat(flow, person, lineup, seat); });
}

/// Takes one team out of the queue, by seat, or leaves the queue as it is.
Queue take_team(const Flow& flow, Queue& queue, const Lineup& lineup, std::size_t size) {
  Queue team;
  Queue rest = queue;
  for (std::size_t seat = 0; seat < size; ++seat) {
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

/// A kind of team, and the order that the next of that kind gets.
struct Opening {
  Lineup lineup;
  const Order* order = nullptr;
  std::size_t size = 0;
};

/// The order is drawn before anyone is seated, so a team's size never depends on how many happen to be waiting.
std::vector<Opening> openings_for(const Flow& flow, const Participant& first) {
  const Study& study = flow.study_of(first);
  const Places places{flow, study};
  std::vector<Opening> openings;
  for (Lineup& lineup : open_lineups(flow, first, places)) {
    const Order& order = places.next_order(lineup.levels, order_tie_for(study, flow.teams().size()));
    openings.push_back({.lineup = std::move(lineup), .order = &order, .size = study.team_size_in(order)});
  }
  return openings;
}

/// Nobody goes into a smaller team while a rarer, larger one could use them, or the larger would seldom form.
Queue free_for(const Flow& flow, Queue queue, const std::vector<Opening>& openings, const Opening& opening) {
  for (const Opening& rarer : std::span{openings.data(), &opening}) {
    if (rarer.size <= opening.size) continue;
    for (std::size_t seat = 0; seat < rarer.size; ++seat) {
      const auto held = std::ranges::find_if(
          queue, [&](const Participant* one) { return fits_seat(flow, *one, rarer.lineup, seat); });
      if (held != queue.end()) queue.erase(held);
    }
  }
  return queue;
}

Matching match_queue(const Flow& flow, Queue queue, Time now) {
  const std::vector<Opening> openings = openings_for(flow, *queue.front());
  Matching next;
  const BookingId booking = queue.front()->booking;
  if (booking != 0 && !can_make_team(flow, flow.bookings().at(booking - 1), openings.front().size)) {
    for (const Participant* person : queue) next.forsaken.push_back(person->id);
    return next;
  }
  for (const Participant* person : queue) {
    const auto suits = [&](const Opening& opening) { return fits(flow, *person, opening.lineup); };
    if (std::ranges::none_of(openings, suits)) next.unwanted.push_back(person->id);
  }
  if (!next.unwanted.empty()) return next;

  const auto in_doubt = [&](const Participant* person) { return now - person->timers.active > presumed_present; };
  std::erase_if(queue, [](const Participant* person) { return !available(*person); });
  Queue present = queue;
  std::erase_if(present, in_doubt);
  for (const Opening& opening : openings) {
    Queue free = free_for(flow, present, openings, opening);
    for (const Participant* member : take_team(flow, free, opening.lineup, opening.size))
      next.team.push_back(member->id);
    if (next.team.empty()) continue;
    next.order = opening.order->id;
    return next;
  }
  for (const Opening& opening : openings) {
    for (Queue team; !(team = take_team(flow, queue, opening.lineup, opening.size)).empty();) {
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
  std::size_t size = flow.study_of(person).team_size;
  if (flow.study_of(person).team_sizes().size() > 1) {
    const std::vector<Opening> openings = openings_for(flow, person);
    const auto next =
        std::ranges::find_if(openings, [&](const Opening& one) { return fits(flow, person, one.lineup); });
    if (next != openings.end()) size = next->size;
  }
  return here < size ? size - here : 1;
}

std::size_t seats_of(const Flow& flow, const Levels& booked) {
  const Study& study = flow.study(flow.latest_version());
  const std::set<std::size_t> sizes = study.team_sizes(booked);
  return sizes.empty() ? study.team_size : *sizes.rbegin();
}

}  // namespace tandem
