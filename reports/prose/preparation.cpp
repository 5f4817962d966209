#include "reports/prose/preparation.hpp"

#include <fmt/format.h>

namespace tandem::reports {

std::vector<Text> preparation_of(const TableSource& source, const std::vector<std::string>& notes) {
  const analysis::Shaping& shaping = source.shaping;
  std::vector<Text> steps;
  const auto add = [&](std::string_view lead, const std::vector<std::string>& names) {
    if (!names.empty()) steps.emplace_back(fmt::format("{} {}.", lead, listed(names)));
  };
  std::vector<std::string> filters;
  filters.reserve(source.where.size());
  for (const analysis::Filter& filter : source.where) filters.push_back(filter.column + " = " + filter.value);
  for (const analysis::Restriction& restriction : shaping.restrictions) filters.push_back(to_string(restriction));
  add("Kept only the rows with", filters);
  add("Excluded by id:", shaping.excluded);
  steps.insert(steps.end(), notes.begin(), notes.end());
  add("Read as missing:", shaping.missing);
  for (const analysis::Recode& recode : shaping.recodes) {
    add(fmt::format("In {}, {} stands for", recode.column, recode.name), recode.values);
  }
  std::vector<std::string> answers;
  answers.reserve(shaping.answers.size());
  for (const auto& [label, number] : shaping.answers) answers.push_back(fmt::format("{} as {}", label, number));
  add("Scored", answers);
  add("Reversed", shaping.reversed);
  add("Each value is the mean of", shaping.items);
  if (shaping.percent) steps.emplace_back("Rescaled the answers to run from 0 to 100.");
  if (shaping.average_repeats) steps.emplace_back("Averaged each participant’s rows in each condition.");
  return steps;
}

}  // namespace tandem::reports
