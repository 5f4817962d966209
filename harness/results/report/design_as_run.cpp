#include <fmt/format.h>

#include "harness/results/report/sections.hpp"
#include "support/text.hpp"

namespace tandem::results {
namespace {

reports::Grid orders_grid(const Evidence& evidence) {
  const Study& study = *evidence.study;
  reports::Grid grid{.title = "The orders",
                     .header = {"Order", "Conditions and tasks, in turn", "Teams given it", "Analysed"},
                     .groups = {{}},
                     .label_columns = 2};
  for (const Order& order : study.orders) {
    std::vector<reports::Text> trials;
    trials.reserve(order.trials.size());
    for (const Trial& trial : order.trials) {
      trials.emplace_back(
          fmt::format("{} ({})", study.condition(trial.condition).label, study.tasks.at(trial.task).title));
    }
    const auto teams = [&](const analysis::Table& table) {
      return std::to_string(distinct(table, "team", {{"order", order.id}}).size());
    };
    grid.groups.front().rows.push_back(
        {order.id, joined(trials, " → "), teams(evidence.participants), teams(evidence.scores)});
  }
  return grid;
}

reports::Block timeouts(const Evidence& evidence) {
  std::vector<reports::Text> by_condition;
  for (const Condition& condition : evidence.study->conditions) {
    const auto people = distinct(evidence.scores, "participant", {{"outcome", "timeout"}, {"condition", condition.id}});
    if (people.empty()) continue;
    by_condition.emplace_back(
        fmt::format("{} in {}", reports::listed_briefly({people.begin(), people.end()}), condition.label));
  }
  if (by_condition.empty()) return reports::Paragraph{"No analysed trial ran out of time."};
  return reports::Caution{reports::bold("Timeouts. ") + "These participants ran out of time, and count at the limit: " +
                          joined(by_condition, "; ") + "."};
}

/// Whether the analysed teams are spread evenly over the orders.
std::string balance(const Evidence& evidence) {
  std::set<std::size_t> counts;
  for (const Order& order : evidence.study->orders) {
    counts.insert(distinct(evidence.scores, "team", {{"order", order.id}}).size());
  }
  if (evidence.study->orders.size() < 2 || *counts.rbegin() == 0) return {};
  if (counts.size() == 1)
    return fmt::format("The orders are balanced, with {} analysed in each.", counted(*counts.begin(), "team"));
  return fmt::format("The orders are not balanced: they have from {} to {} analysed.", *counts.begin(),
                     counted(*counts.rbegin(), "team"));
}

std::string dates(const Evidence& evidence) {
  const std::set<std::string> times = distinct(evidence.participants, "consented");
  if (times.empty() || evidence.simulated) return {};
  const auto day = [](const std::string& time) { return time.substr(0, time.find('T')); };
  const std::string first = day(*times.begin());
  const std::string last = day(*times.rbegin());
  return first == last ? fmt::format("Participants began on {} (UTC).", first)
                       : fmt::format("Participants began between {} and {} (UTC).", first, last);
}

}  // namespace

reports::Section design_section(const Evidence& evidence) {
  reports::Section section{.title = "The design as it was run"};
  if (const reports::Text text = reports::joined({dates(evidence), balance(evidence)}, " "); !text.empty()) {
    section.add(reports::Paragraph{text});
  }
  section.add(orders_grid(evidence));
  if (evidence.scores.row_count() > 0) section.add(timeouts(evidence));
  return section;
}

}  // namespace tandem::results
