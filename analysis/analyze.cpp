#include "analysis/analyze.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "analysis/statistics/adjust.hpp"
#include "analysis/statistics/effect_intervals.hpp"
#include "analysis/statistics/member_check.hpp"
#include "analysis/statistics/ties.hpp"

namespace tandem::analysis {
namespace {

bool all_equal_to(const Unit& unit, double value) {
  return std::ranges::all_of(unit.values, [value](double one) { return one == value || std::isnan(one); });
}

std::optional<Refusal> too_little(const Sample& sample, const Request& request) {
  const std::vector<Unit>& units = sample.units;
  // A column on its own can be described even if it has one value, or one that never varies.
  if (sample.within.empty() && sample.between.empty() && !units.empty()) return std::nullopt;
  if (units.size() < 2) {
    const bool of_members = request.test->of_members;
    return Refusal{fmt::format(R"(An analysis needs two or more {} with {} value of "{}"; found {}.)",
                               request.of_team_means() ? "teams of participants" : "participants",
                               of_members ? "a" : "every", request.dv, units.size())};
  }
  const double first = *std::ranges::find_if(units[0].values, [](double value) { return !std::isnan(value); });
  if (std::ranges::all_of(units, [&](const Unit& unit) { return all_equal_to(unit, first); })) {
    return Refusal{fmt::format(R"(Every value of "{}" is {:g}, so there is nothing to analyse.)", request.dv, first)};
  }
  if (request.test == &describe_test) return std::nullopt;
  for (const auto* factors : {&sample.within, &sample.between}) {
    for (const Factor& factor : *factors) {
      if (factor.levels.size() > 1) continue;
      return Refusal{fmt::format(R"(Every participant analysed has "{}" in "{}". A test needs two or more levels.)",
                                 factor.levels.front(), factor.name)};
    }
  }
  return std::nullopt;
}

/// The checks are a family too, in which a pair that needs none stands for itself.
void adjust(std::vector<Comparison>& comparisons, Adjustment adjustment) {
  std::vector<std::optional<double>> family;
  std::vector<std::optional<double>> checks;
  for (const Comparison& pair : comparisons) {
    family.push_back(pair.p);
    checks.push_back(pair.check ? pair.check->p : pair.p);
  }
  family = adjusted(std::move(family), adjustment);
  checks = adjusted(std::move(checks), adjustment);
  for (std::size_t index = 0; Comparison& pair : comparisons) {
    pair.p_adjusted = family[index];
    if (pair.check) pair.check->p = checks[index];
    ++index;
  }
}

Result<Results> analyzed(const Sample& sample, const Request& request) {
  if (const auto refusal = too_little(sample, request)) return *refusal;
  Result<Results> results = request.test->run(sample, request);
  if (!results) return results;
  if (request.test->of_ranks) check_by_members(*results, sample);
  adjust(results->comparisons, request.adjust);
  return results;
}

}  // namespace

Result<Results> test_only(const Sample& sample, const Request& request) {
  if (!request.test->of_ranks) return analyzed(sample, request);
  return analyzed(with_exact_ties(sample), request);
}

Result<Results> analyze(const Sample& sample, const Request& request) {
  Result<Results> results = test_only(sample, request);
  if (results) add_share_intervals(*results);
  return results;
}

}  // namespace tandem::analysis
