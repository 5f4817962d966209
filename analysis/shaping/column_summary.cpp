#include "analysis/shaping/column_summary.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <utility>

#include "analysis/numerics/distributions.hpp"
#include "analysis/numerics/moments.hpp"
#include "analysis/tests/describe.hpp"

namespace tandem::analysis {
namespace {

/// Any two values have a mean that a third could well have.
constexpr std::size_t fewest_summed = 3;

/// 0.01 for 1.29, and 1 for any whole number.
double last_digit_of(double value) {
  double scale = 1;
  const auto has_more = [&] {
    return std::abs((value * scale) - std::round(value * scale)) > 1e-15 * std::abs(value * scale);
  };
  while (scale < 1e12 && has_more()) scale *= 10;
  return 1 / scale;
}

}  // namespace

ColumnSummary::ColumnSummary(std::vector<double> values) : sorted_{std::move(values)} {
  std::erase_if(sorted_, [](double value) { return std::isnan(value); });
  if (sorted_.size() < fewest_summed) return;
  std::ranges::sort(sorted_);
  for (const double value : sorted_) step_ = std::min(step_, last_digit_of(value));
  const auto at = [&](double share) { return quantile_of(sorted_, share); };
  const Moments moments{sorted_};
  const double n = moments.n;
  const double se = std::sqrt(moments.variance() / n);
  results_ = {moments.mean(),
              std::reduce(sorted_.begin(), sorted_.end()),
              std::sqrt(moments.variance()),
              std::sqrt(moments.sum_of_squares / n),
              moments.variance(),
              moments.sum_of_squares / n,
              se,
              at(0.5),
              at(0),
              at(1),
              n,
              at(1) - at(0),
              at(0.25),
              at(0.75),
              at(0.75) - at(0.25),
              1.959963984540054 * se,
              t_critical(n - 1) * se};
}

std::optional<double> ColumnSummary::coincidence(std::size_t statistic, double value) const {
  if (sorted_.size() < fewest_summed || std::isnan(value)) return std::nullopt;
  const double step = last_digit_of(value);
  const bool rounded = step < 1 || std::abs(value) >= 10;  // Nearly anything rounds to some single digit.
  const double spread = std::max(results_[2], step_);
  const double error = (1e-14 * std::abs(value)) + (1e-9 * spread);  // Of another program's arithmetic.
  const double tolerance = (rounded ? step / 2 : 0) + error;
  if (std::abs(value - results_.at(statistic)) > tolerance) return std::nullopt;
  if (std::ranges::binary_search(sorted_, value)) return 1;

  // Cauchy's density, whose tails allow for skewed data. Having more digits than all others is a coincidence too.
  const double z = (value - results_[0]) / spread;
  const double finer = step < step_ ? 1 / static_cast<double>(sorted_.size() + 1) : 1;
  return finer * (step + (2 * error)) / (std::numbers::pi * spread * (1 + (z * z)));
}

}  // namespace tandem::analysis
