#include "analysis/tests/describe.hpp"

#include <algorithm>
#include <cmath>

#include "analysis/numerics/moments.hpp"
#include "analysis/tests/effect_intervals.hpp"
#include "analysis/tests/shapiro_wilk.hpp"

namespace tandem::analysis {
namespace {

double quantile(std::span<const double> sorted, double probability) {
  const double place = probability * static_cast<double>(sorted.size() - 1);
  const auto below = static_cast<std::size_t>(place);
  return std::lerp(sorted[below], sorted[std::min(below + 1, sorted.size() - 1)], place - std::floor(place));
}

}  // namespace

Descriptives describe(LevelValues level) {
  std::vector<double>& values = level.values;
  std::ranges::sort(values);
  const Moments moments{values};
  Descriptives result{.level = std::move(level.level),
                      .n = values.size(),
                      .mean = moments.mean(),
                      .median = quantile(values, 0.5),
                      .q1 = quantile(values, 0.25),
                      .q3 = quantile(values, 0.75),
                      .shapiro = shapiro_wilk(values)};
  if (values.size() < 2) return result;
  result.sd = std::sqrt(moments.variance());
  result.ci = t_interval(result.mean, std::sqrt(moments.variance() / moments.n), moments.n - 1);
  return result;
}

}  // namespace tandem::analysis
