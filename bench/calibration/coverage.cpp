#include "bench/calibration/coverage.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "analysis/analyze.hpp"
#include "analysis/tests/cronbach_alpha.hpp"
#include "analysis/tests/kruskal.hpp"
#include "analysis/tests/mixed_model.hpp"
#include "analysis/tests/t_tests.hpp"
#include "analysis/tests/wilcoxon.hpp"

namespace tandem::calibration {
namespace {

/// Its estimates are over twenty times as precise as those of the largest study.
constexpr std::size_t teams_for_truth = 24'000;

struct Estimate {
  std::optional<double> value;
  std::optional<analysis::Interval> bounds;
};
using Estimates = std::map<std::string, Estimate>;

Estimates estimates_of(const analysis::PairNumbers& pair) {
  if (const auto* test = pair.as<analysis::PairedT>()) {
    return {{"Paired difference", {test->mean_difference, test->ci}},
            {"`d_z`", {test->d_z, test->d_z_ci}},
            {"`d_av`", {test->d_av, test->d_av_ci}}};
  }
  if (const auto* test = pair.as<analysis::WelchT>()) {
    return {{"Difference of groups", {test->mean_difference, test->ci}},
            {"`cohens_d`", {test->cohens_d, test->cohens_d_ci}},
            {"`hedges_g`", {test->hedges_g, test->hedges_g_ci}}};
  }
  if (const auto* test = pair.as<analysis::SignedRank>())
    return {{"`rank_biserial`, within", {test->rank_biserial, test->rank_biserial_ci}}};
  if (const auto* test = pair.as<analysis::MannWhitney>())
    return {{"`rank_biserial`, between", {test->rank_biserial, test->rank_biserial_ci}}};
  if (const auto* test = pair.as<analysis::MixedContrast>())
    return {{"Difference in `mixed`", {test->mean_difference, test->ci}}};
  return {};
}

/// Of the levels and the pairs, the last stands for all.
Estimates estimates_in(const analysis::Sample& people, const analysis::Test* test) {
  const auto results = analyze(test->of_members ? people : team_means(people), {.test = test});
  if (!results) return {};
  Estimates all = results->comparisons.empty() ? Estimates{} : estimates_of(results->comparisons.back().numbers);
  if (!results->descriptives.empty())
    all["Mean"] = {results->descriptives.back().mean, results->descriptives.back().ci};
  for (const analysis::Effect& one : results->effects) {
    all[fmt::format("`eta2_partial` of `{}`: {}", test->name, fmt::join(one.factors, ":"))] = {one.eta2_partial,
                                                                                               one.eta2_partial_ci};
  }
  if (!results->overall) return all;
  const analysis::OverallNumbers& numbers = results->overall->numbers;
  if (const auto* one = numbers.as<analysis::Kruskal>()) all["`epsilon2`"] = {one->epsilon2, one->epsilon2_ci()};
  if (const auto* one = numbers.as<analysis::Reliability>()) all["`alpha`"] = {one->alpha, one->ci};
  return all;
}

bool holds(const analysis::Interval& bounds, double value) { return bounds.low <= value && value <= bounds.high; }

}  // namespace

Tallies coverage(const Scenario& scenario, const analysis::Test* test, int studies) {
  Random random = seeded_by(scenario);
  Scenario huge = scenario;
  huge.teams = teams_for_truth;
  const Estimates truth = estimates_in(draw(huge, random), test);
  Tallies found;
  for (int study = 0; study < studies; ++study) {
    for (const auto& [name, estimate] : estimates_in(draw(scenario, random), test)) {
      if (!estimate.bounds) continue;
      if (!holds(*estimate.bounds, *estimate.value)) {
        throw std::logic_error{fmt::format("{} lies outside its own interval: {}.", name, name_of(scenario))};
      }
      found[name].add(holds(*estimate.bounds, *truth.at(name).value));
    }
  }
  std::erase_if(found, [studies](const auto& named) { return 2 * named.second.of < studies; });
  return found;
}

}  // namespace tandem::calibration
