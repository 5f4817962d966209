#include "analysis/effect_intervals.hpp"

#include <cmath>

#include "analysis/distributions.hpp"

namespace tandem::analysis {
namespace {

constexpr double each_tail = 0.025;

}  // namespace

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
  const auto bound = [&](double tail) {
    const auto excess = [&](double lambda) { return noncentral_f_upper_tail(f, df1, df2, lambda) - tail; };
    const double lambda = f == 0 || excess(0) >= 0 ? 0 : root_above(0, (f * df1) + 4, excess);
    return lambda / (lambda + df2);
  };
  return Interval{.low = bound(each_tail), .high = bound(1 - each_tail)};
}

std::optional<Interval> rank_biserial_interval(double r, double standard_error) {
  if (std::abs(r) >= 1) return std::nullopt;
  const double margin = normal_quantile(1 - each_tail) * standard_error;
  return Interval{.low = std::tanh(std::atanh(r) - margin), .high = std::tanh(std::atanh(r) + margin)};
}

}  // namespace tandem::analysis
