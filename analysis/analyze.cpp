#include "analysis/analyze.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/adjust.hpp"
#include "analysis/anova.hpp"
#include "analysis/describe.hpp"
#include "analysis/friedman.hpp"
#include "analysis/t_tests.hpp"

namespace tandem::analysis {
namespace {

bool all_equal_to(const Unit& unit, double value) {
  return std::ranges::all_of(unit.values, [value](double one) { return one == value; });
}

std::optional<Refusal> too_little(const Sample& sample, const Request& request) {
  const std::vector<Unit>& units = sample.units;
  if (units.size() < 2) {
    return Refusal{fmt::format(R"(An analysis needs two or more {} with every value of "{}"; found {}.)",
                               request.team.empty() ? "participants" : "teams of participants", request.dv,
                               units.size())};
  }
  if (std::ranges::all_of(units, [&](const Unit& unit) { return all_equal_to(unit, units[0].values[0]); })) {
    return Refusal{
        fmt::format(R"(Every value of "{}" is {}, so there is nothing to analyse.)", request.dv, units[0].values[0])};
  }
  if (request.test == Test::describe) return std::nullopt;
  for (const auto* factors : {&sample.within, &sample.between}) {
    for (const Factor& factor : *factors) {
      if (factor.levels.size() > 1) continue;
      return Refusal{fmt::format(R"(Every participant analysed has "{}" in "{}". A test needs two or more levels.)",
                                 factor.levels.front(), factor.name)};
    }
  }
  if (request.test == Test::friedman &&
      std::ranges::all_of(units, [](const Unit& unit) { return all_equal_to(unit, unit.values[0]); })) {
    return Refusal{fmt::format(R"(No one's "{}" differs between levels, so there is nothing to rank.)", request.dv)};
  }
  return std::nullopt;
}

void adjust(std::vector<Comparison>& comparisons, Adjustment adjustment) {
  std::vector<std::optional<double>> family(comparisons.size());
  std::ranges::transform(comparisons, family.begin(), &Comparison::p);
  family = adjusted(std::move(family), adjustment);
  for (std::size_t index = 0; index < family.size(); ++index) comparisons[index].p_adjusted = family[index];
}

}  // namespace

Result<Results> analyze(const Sample& sample, const Request& request) {
  if (const auto refusal = too_little(sample, request)) return *refusal;
  Results results;
  switch (request.test) {
    case Test::describe:
      for (LevelValues& level : by_level(sample)) results.descriptives.push_back(describe(std::move(level)));
      break;
    case Test::anova: {
      auto effects = anova(sample);
      if (!effects) return effects.refusal();
      results.effects = *std::move(effects);
      break;
    }
    case Test::t: results.comparisons = t_tests(sample); break;
    case Test::friedman: results = friedman(sample); break;
  }
  adjust(results.comparisons, request.adjust);
  return results;
}

}  // namespace tandem::analysis
