#include "analysis/effect_intervals.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "analysis/distributions.hpp"

namespace tandem::analysis {
namespace {

constexpr double each_tail = 0.025;

/// The noncentralities, which cannot be negative, that put a statistic at its 97.5th and its 2.5th percentile.
Interval noncentralities(double estimate, const std::function<double(double)>& upper_tail) {
  const auto bound = [&](double tail) {
    if (estimate == 0 || upper_tail(0) >= tail) return 0.0;
    return root_above(0, estimate + 4, [&](double lambda) { return upper_tail(lambda) - tail; });
  };
  return {.low = bound(each_tail), .high = bound(1 - each_tail)};
}

}  // namespace

Interval t_interval(double estimate, double standard_error, double df) {
  const double margin = t_critical(df) * standard_error;
  return {.low = estimate - margin, .high = estimate + margin};
}

Interval d_interval(double d, double scale, double df) {
  const double t = std::abs(d) / scale;
  // With a noncentrality of -2, less than 2.3% of T is above zero.
  const auto bound = [&](double tail) {
    return scale * root_above(-2, t + 4, [&](double delta) { return noncentral_t_upper_tail(t, df, delta) - tail; });
  };
  const double near = bound(each_tail);
  const double far = bound(1 - each_tail);
  return d < 0 ? Interval{.low = -far, .high = -near} : Interval{.low = near, .high = far};
}

std::optional<Interval> eta2_interval(std::optional<double> eta2, double df1, double df2) {
  if (!eta2 || *eta2 >= 1 || df2 <= 0) return std::nullopt;
  const double f = (*eta2 / df1) / ((1 - *eta2) / df2);
  const auto [low, high] =
      noncentralities(f * df1, [&](double lambda) { return noncentral_f_upper_tail(f, df1, df2, lambda); });
  return Interval{.low = low / (low + df2), .high = high / (high + df2)};
}

Interval chi2_share_interval(double chi2, double df, double most) {
  const auto [low, high] =
      noncentralities(chi2, [&](double lambda) { return noncentral_chi2_upper_tail(chi2, df, lambda); });
  return {.low = low / most, .high = std::min(1.0, high / most)};
}

std::optional<Interval> rank_biserial_interval(double r, double standard_error) {
  if (std::abs(r) >= 1) return std::nullopt;
  const double margin = normal_quantile(1 - each_tail) * standard_error;
  return Interval{.low = std::tanh(std::atanh(r) - margin), .high = std::tanh(std::atanh(r) + margin)};
}

}  // namespace tandem::analysis
