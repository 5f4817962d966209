#include "analysis/statistics/effect_intervals.hpp"

#include <algorithm>
#include <cmath>

#include "analysis/numerics/distributions.hpp"

namespace tandem::analysis {
namespace {

constexpr double each_tail = 0.025;

/// The noncentrality under which this much of the distribution lies above t, which must not be negative.
double noncentrality_of(double t, double df, double tail) {
  // With a noncentrality of -2, less than 2.3% of T is above zero.
  return root_above(-2, t + 4, [&](double delta) { return noncentral_t_upper_tail(t, df, delta) - tail; });
}

}  // namespace

Interval t_interval(double estimate, double standard_error, double df) {
  const double margin = t_critical(df) * standard_error;
  return {.low = estimate - margin, .high = estimate + margin};
}

Interval d_interval(double d, double scale, double df) {
  const double t = std::abs(d) / scale;
  const double near = scale * noncentrality_of(t, df, each_tail);
  const double far = scale * noncentrality_of(t, df, 1 - each_tail);
  return d < 0 ? Interval{.low = -far, .high = -near} : Interval{.low = near, .high = far};
}

std::optional<Interval> share_interval(double share, double df1, double df2, double size) {
  constexpr double widest = 0.95;  // Any wider, and it rules nothing out.
  if (share >= 1 || df2 <= 0) return std::nullopt;
  const double t2 = df2 * share / (1 - share);
  const auto excess = [&](double lambda) { return noncentral_f_upper_tail(t2 / df1, df1, df2, lambda) - each_tail; };
  const double low = t2 == 0 || excess(0) >= 0 ? 0 : root_above(0, t2 + 4, excess);
  const double high = std::pow(noncentrality_of(std::sqrt(t2), df2, 1 - each_tail), 2);
  const Interval bounds{.low = low / (low + size), .high = high / (high + df2)};
  return bounds.high - bounds.low > widest ? std::nullopt : std::optional{bounds};
}

Interval rank_biserial_interval(double r, double standard_error) {
  const double margin2 = std::pow(normal_quantile(1 - each_tail) * standard_error, 2);
  const double reach = std::sqrt(margin2 * (1 - (r * r) + margin2));
  // At ±1, rounding could put a bound on either side of r.
  return {.low = std::clamp((r - reach) / (1 + margin2), -1.0, r),
          .high = std::clamp((r + reach) / (1 + margin2), r, 1.0)};
}

void add_share_intervals(Results& results) {
  for (Effect& effect : results.effects) {
    // A mixed model has no η². Aligned ranks estimate nothing in the population, and a singular error matrix has no ε.
    if (!effect.f || !effect.eta2_partial || effect.of.aligned) continue;
    if (effect.within_contrasts > 1 && !effect.sphericity) continue;
    const double epsilon = effect.sphericity ? effect.sphericity->epsilon_gg : 1;
    effect.eta2_partial_ci = share_interval(*effect.eta2_partial, epsilon * effect.df1, epsilon * effect.df2,
                                            epsilon * static_cast<double>(effect.n * effect.within_contrasts));
  }
}

}  // namespace tandem::analysis
