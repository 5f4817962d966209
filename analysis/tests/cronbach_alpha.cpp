#include "analysis/tests/cronbach_alpha.hpp"

#include <cmath>
#include <vector>

#include "analysis/numerics/distributions.hpp"
#include "analysis/numerics/moments.hpp"

namespace tandem::analysis {

std::optional<Reliability> cronbach_alpha(const Sample& sample) {
  const std::vector<LevelValues> items = by_level(sample);
  if (sample.units.size() < 2 || items.size() < 2) return std::nullopt;
  std::vector<double> totals(sample.units.size());
  double item_variances = 0;
  for (const LevelValues& item : items) {
    item_variances += Moments{item.values}.variance();
    for (std::size_t unit = 0; unit < totals.size(); ++unit) totals[unit] += item.values[unit] - item.values.front();
  }
  const Moments total{totals};
  const auto k = static_cast<double>(items.size());
  if (std::sqrt(total.variance()) <= k * rounding_error(sample)) return std::nullopt;

  const double alpha = k / (k - 1) * (1 - (item_variances / total.variance()));
  const auto bound = [&](double tail) {
    return 1 - ((1 - alpha) * f_critical(tail, total.n - 1, (total.n - 1) * (k - 1)));
  };
  return Reliability{
      .n = totals.size(), .items = items.size(), .alpha = alpha, .ci = {.low = bound(0.025), .high = bound(0.975)}};
}

}  // namespace tandem::analysis
