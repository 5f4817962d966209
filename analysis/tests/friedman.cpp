#include "analysis/tests/friedman.hpp"

#include <algorithm>
#include <cmath>

#include "analysis/numerics/distributions.hpp"
#include "analysis/numerics/moments.hpp"
#include "analysis/numerics/ranks.hpp"
#include "analysis/tests/pairs.hpp"

namespace tandem::analysis {
namespace {

/// With two levels χ² is a sign test with no correction for continuity, which finds too much at many sizes.
std::optional<Check> check_of_signs(const Sample& sample) {
  if (cell_count(sample.within) != 2) return std::nullopt;
  const auto above = [&](std::size_t a, std::size_t b) {
    return static_cast<double>(
        std::ranges::count_if(sample.units, [&](const Unit& unit) { return unit.values[a] > unit.values[b]; }));
  };
  return Check{.by = Check::By::signs, .p = sign_test_p(above(0, 1), above(1, 0))};
}

}  // namespace

Results friedman(const Sample& sample) {
  Sample ranked = sample;
  for (Unit& unit : ranked.units) unit.values = ranks_of(unit.values);
  const std::vector<LevelValues> levels = by_level(ranked);
  const auto n = static_cast<double>(sample.units.size());
  const auto k = static_cast<double>(levels.size());

  // The formulas' differences of large sums are sums of squares of the ranks, between and within levels.
  std::vector<double> mean_ranks;
  double between = 0;
  double within = 0;
  for (const LevelValues& level : levels) {
    const Moments ranks{level.values};
    mean_ranks.push_back(ranks.mean());
    between += n * std::pow(ranks.mean() - ((k + 1) / 2), 2);
    within += ranks.sum_of_squares;
  }
  const double w = between / (between + within);
  const double chi2 = n * (k - 1) * w;
  const double df = (n - 1) * (k - 1);
  const std::optional<Check> check = check_of_signs(sample);
  const auto conover = [&](std::size_t a, std::size_t b) {
    const Conover test{.n = sample.units.size(), .mean_rank_difference = mean_ranks[a] - mean_ranks[b]};
    Comparison comparison{.a = levels[a].level, .b = levels[b].level, .df = df, .test = test};
    if (within > 0) {
      const double t = test.mean_rank_difference / std::sqrt(2 * within / (n * df));
      comparison.t = t;
      comparison.p = t_two_sided_p(t, df);
      comparison.check = check;
    }
    return comparison;
  };
  return {.friedman = Friedman{.n = sample.units.size(),
                               .chi2 = chi2,
                               .df = k - 1,
                               .p = chi2_upper_tail(chi2, k - 1),
                               .kendalls_w = w,
                               .check = check},
          .comparisons = each_pair(levels.size(), conover)};
}

}  // namespace tandem::analysis
