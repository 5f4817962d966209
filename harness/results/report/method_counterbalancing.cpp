#include <fmt/format.h>

#include <algorithm>

#include "harness/results/report/method.hpp"

namespace tandem::results {
namespace {

/// Ids of conditions or tasks, by position.
using Turns = std::vector<std::string>;
/// The orders of conditions in one group, with how many analysed teams had each.
using TeamsByTurns = std::map<Turns, std::size_t>;

/// Whether that many things were counted, and each as often as the others.
bool evenly_counted(const auto& counts, std::size_t things) {
  return counts.size() == things &&
         std::ranges::all_of(counts, [&](const auto& entry) { return entry.second == counts.begin()->second; });
}

/// A name for a set of orders, from what it balances. Empty unless each condition is at each position equally often.
std::string scheme_of(const TeamsByTurns& orders, References& references) {
  const std::size_t conditions = orders.begin()->first.size();
  std::map<std::pair<std::size_t, std::string>, std::size_t> positions;
  std::map<std::pair<std::string, std::string>, std::size_t> successions;
  for (const auto& [turns, teams] : orders) {
    for (std::size_t position = 0; position < turns.size(); ++position) {
      ++positions[{position, turns[position]}];
      if (position > 0) ++successions[{turns[position - 1], turns[position]}];
    }
  }
  if (!evenly_counted(positions, conditions * conditions)) return {};
  std::size_t possible = 1;
  for (std::size_t factor = 2; factor <= conditions && possible <= orders.size(); ++factor) possible *= factor;
  if (orders.size() == possible) return possible == 2 ? "both orders" : fmt::format("all {} possible orders", possible);
  if (orders.size() <= 2 * conditions && evenly_counted(successions, conditions * (conditions - 1))) {
    return fmt::format("the {} orders of a balanced Latin square ({})", orders.size(),
                       references.cite(Source::balanced_latin_square));
  }
  return orders.size() == conditions ? fmt::format("the {} orders of a Latin square", conditions)
                                     : fmt::format("{} chosen orders", orders.size());
}

/// A condition's repeats count as one.
Turns conditions_in_turn(const Order& order) {
  Turns turns = order.in_turn(&Trial::condition);
  turns.erase(std::ranges::unique(turns).begin(), turns.end());
  return turns;
}

std::string order_of_conditions(const AsRun& run, References& references) {
  std::map<Levels, TeamsByTurns> groups;
  for (const Study* study : run.studies()) {
    for (const Order& order : study->orders) groups[study->between_levels(order)][conditions_in_turn(order)];
  }
  for (const Team* team : run.teams()) {
    const Study& study = run.flow().study(team->version);
    const Order& order = study.order(team->order);
    ++groups[study.between_levels(order)][conditions_in_turn(order)];
  }
  if (groups.begin()->second.begin()->first.size() == 1) return {};

  std::set<std::string> schemes;
  std::set<std::size_t> teams;
  bool even = true;
  bool fixed = true;
  for (const auto& [levels, orders] : groups) {
    schemes.insert(scheme_of(orders, references));
    for (const auto& [turns, count] : orders) teams.insert(count);
    even = even && evenly_counted(orders, orders.size());
    fixed = fixed && orders.size() == 1;
  }
  if (fixed) return "Conditions were not counterbalanced: they came in a fixed order.";
  if (schemes.contains("")) return "Conditions came in chosen orders, which did not fully counterbalance them.";
  const std::string scheme = reports::listed({schemes.begin(), schemes.end()});
  if (run.teams().empty()) return fmt::format("Conditions were to be counterbalanced over {}.", scheme);
  if (!even) {
    return fmt::format("Conditions were to be counterbalanced over {}, but these are not balanced, with {} to {} each.",
                       scheme, *teams.begin(), run.units(*teams.rbegin()));
  }
  return fmt::format("Conditions were counterbalanced over {}, {}.", scheme,
                     teams.size() == 1 ? "with " + run.units(*teams.begin()) + " in each" : "evenly within each group");
}

std::string order_of_tasks(const AsRun& run) {
  std::set<Turns> orders;
  std::set<std::string> tasks;
  for (const Study* study : run.studies()) {
    for (const Order& order : study->orders) orders.insert(order.in_turn(&Trial::task));
  }
  for (const Turns& turns : orders) tasks.insert(turns.begin(), turns.end());
  if (tasks.size() == 1) return {};
  if (orders.size() == 1) return "Tasks were not counterbalanced: they came in a fixed order.";

  using TaskCounts = std::map<std::string, std::size_t>;
  std::map<std::size_t, TaskCounts> by_position;
  std::map<std::string, TaskCounts> by_condition;
  for (const Team* team : run.teams()) {
    for (std::size_t position = 0; const TrialRun& trial : team->trials) {
      if (trial.outcome.value_or(Outcome::abandoned) == Outcome::abandoned) break;
      ++by_position[position++][trial.trial.task];
      ++by_condition[trial.trial.condition][trial.trial.task];
    }
  }
  if (run.teams().empty()) return "Tasks were to be rotated over conditions and positions.";
  const auto even = [&](const auto& entry) { return evenly_counted(entry.second, tasks.size()); };
  if (std::ranges::all_of(by_position, even) && std::ranges::all_of(by_condition, even))
    return "Tasks were counterbalanced: every condition and every position had each task equally often.";
  return "Tasks were rotated over conditions and positions, but the trials analysed do not balance them.";
}

std::string allocation_of_teams(const AsRun& run) {
  bool groups = false;
  bool orders = false;
  bool matched = false;
  bool crossed = false;
  for (const Study* study : run.studies()) {
    std::set<Levels> seen;
    for (const Order& order : study->orders) orders = !seen.insert(study->between_levels(order)).second || orders;
    groups = groups || seen.size() > 1;
    std::set<Turns> of_conditions;
    std::set<Turns> of_tasks;
    for (const Order& order : study->orders) {
      of_conditions.insert(order.in_turn(&Trial::condition));
      of_tasks.insert(order.in_turn(&Trial::task));
    }
    crossed = crossed || of_conditions.size() < study->orders.size() ||
              (of_tasks.size() > 1 && of_tasks.size() < study->orders.size());
    matched = matched || std::ranges::any_of(study->recruitment.lineups,
                                             [](const Lineup& lineup) { return !lineup.levels.empty(); });
  }
  if (!groups && !orders) return {};
  const auto booked = static_cast<std::size_t>(std::ranges::count_if(run.teams(), [&](const Team* team) {
    const BookingId booking = run.flow().participant(team->members.front()).booking;
    return booking != 0 && !run.flow().bookings().at(booking - 1).levels.empty();
  }));
  std::vector<std::string> exceptions;
  if (booked > 0) exceptions.push_back("the researcher set it in a booking, as for " + run.units(booked));
  if (matched) exceptions.emplace_back("matching set it");
  const char* given = orders ? "group and order" : "group";
  return fmt::format(
      "Each new {} went to the least-filled {}, with ties {}drawn at random.{}", run.unit(), groups ? given : "order",
      crossed ? "settled by the least-used sequence of conditions, then of tasks, and then " : "",
      exceptions.empty() ? ""
                         : fmt::format(" The group was not drawn where {}.", fmt::join(exceptions, ", or where ")));
}

}  // namespace

std::string counterbalancing_text(const AsRun& run, References& references) {
  return paragraph_of({order_of_conditions(run, references), order_of_tasks(run), allocation_of_teams(run)});
}

}  // namespace tandem::results
