#include "analysis/tests/kruskal.hpp"

#include <algorithm>
#include <cmath>

#include "analysis/numerics/distributions.hpp"
#include "analysis/numerics/ranks.hpp"
#include "analysis/tests/pairs.hpp"
#include "analysis/tests/wilcoxon.hpp"

namespace tandem::analysis {

Results kruskal(const Sample& sample) {
  const std::vector<std::string>& levels = sample.between.front().levels;
  std::vector<double> values(sample.units.size());
  std::ranges::transform(sample.units, values.begin(), [](const Unit& unit) { return unit.values.front(); });
  const std::vector<double> ranks = ranks_of(values);
  const auto n = static_cast<double>(ranks.size());
  const double variance = rank_sum_of_squares(ranks) / (n - 1);

  struct Group {
    double size = 0;
    double excess = 0;  ///< Its rank sum, less what chance gives.
  };
  std::vector<Group> groups(levels.size());
  for (std::size_t unit = 0; unit < ranks.size(); ++unit) {
    Group& group = groups[sample.units[unit].group];
    group.size += 1;
    group.excess += ranks[unit] - ((n + 1) / 2);
  }
  double chi2 = 0;
  for (const Group& group : groups) chi2 += group.excess * group.excess / (group.size * variance);

  // With two small groups χ² is too coarse, and finds too much.
  std::optional<Check> check;
  if (levels.size() == 2) check = {.by = Check::By::mann_whitney, .p = wilcoxon_tests(sample).front().p};

  const auto dunn = [&](std::size_t first, std::size_t second) {
    const Group& a = groups[first];
    const Group& b = groups[second];
    const double difference = (a.excess / a.size) - (b.excess / b.size);
    const double z = difference / std::sqrt(variance * ((1 / a.size) + (1 / b.size)));
    return Comparison{.a = levels[first],
                      .b = levels[second],
                      .p = 2 * normal_upper_tail(std::abs(z)),
                      .test = Dunn{.n_a = static_cast<std::size_t>(a.size),
                                   .n_b = static_cast<std::size_t>(b.size),
                                   .mean_rank_difference = difference,
                                   .z = z},
                      .check = check};
  };
  const auto df = static_cast<double>(levels.size() - 1);
  return {.kruskal = Kruskal{.n = ranks.size(),
                             .chi2 = chi2,
                             .df = df,
                             .p = chi2_upper_tail(chi2, df),
                             .epsilon2 = chi2 / (n - 1),
                             .check = check},
          .comparisons = each_pair(levels.size(), dunn)};
}

}  // namespace tandem::analysis
