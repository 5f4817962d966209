#include "reports/prose/preparation.hpp"

#include <fmt/format.h>

#include <array>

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
  constexpr std::array aggregates{"Averaged", "Took the median of", "Summed", "Took the largest of", "Counted"};
  constexpr std::array logarithms{"natural logarithms", "logarithms to base 2", "logarithms to base 10",
                                  "natural logarithms after adding 1"};
  const auto add_logarithm = [&] {
    if (shaping.logarithm)
      steps.emplace_back(fmt::format("Took {}.", logarithms.at(static_cast<std::size_t>(*shaping.logarithm))));
  };
  if (!shaping.aggregates_first()) add_logarithm();
  if (shaping.aggregate)
    steps.emplace_back(fmt::format("{} each participant’s rows in each condition.",
                                   aggregates.at(static_cast<std::size_t>(*shaping.aggregate))));
  if (shaping.aggregates_first()) add_logarithm();
  return steps;
}

}  // namespace tandem::reports
