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
  if (request.test == &describe_test && sample.within.empty() && sample.between.empty() && !units.empty())
    return std::nullopt;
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
  if (request.test == &describe_test || request.against) return std::nullopt;
  for (const auto* factors : {&sample.within, &sample.between}) {
    for (const Factor& factor : *factors) {
      if (factor.levels.size() > 1) continue;
      return Refusal{fmt::format(R"(Every participant analysed has "{}" in "{}". A test needs two or more levels.)",
                                 factor.levels.front(), factor.name)};
    }
  }
  return std::nullopt;
}

std::optional<Refusal> too_few_rows(const Frame& frame, const Request& request) {
  if (frame.size() < 2) {
    return Refusal{
        fmt::format("An analysis needs two or more participants' rows with a value in each of its columns; "
                    "found {}.",
                    frame.size())};
  }
  const Numbers* values = frame.numbers_of(request.dv);
  if (values == nullptr || std::ranges::min(values->of_row) < std::ranges::max(values->of_row)) return std::nullopt;
  return Refusal{fmt::format(R"(Every value of "{}" is {:g}, so there is nothing to analyse.)", request.dv,
                             values->of_row.front())};
}

Result<Results> analyzed(const Sample& sample, const Request& request) try {
  const Test& test = *request.test;
  if (const auto refusal = test.of_rows ? too_few_rows(sample.frame, request) : too_little(sample, request))
    return *refusal;
  Result<Results> results = test.run(sample, request);
  if (!results) return results;
  if (test.of_ranks && !request.against) check_by_members(*results, sample, request.compare);
  adjust_pairs(results->comparisons, request.adjust);
  for (ContrastFamily& family : results->contrasts) adjust_pairs(family.pairs, request.adjust);
  return results;
} catch (const Refusal& refusal) {
  return refusal;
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
