#include "analysis/tests/t_tests.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "analysis/numerics/distributions.hpp"
#include "analysis/numerics/moments.hpp"
#include "analysis/tests/effect_intervals.hpp"
#include "analysis/tests/pairs.hpp"

namespace tandem::analysis {
namespace {

/// Fills in t, df and p, and returns the interval of the difference.
Interval test_difference(Comparison& comparison, double difference, double standard_error, double df) {
  comparison.t = difference / standard_error;
  comparison.df = df;
  comparison.p = t_two_sided_p(difference / standard_error, df);
  return t_interval(difference, standard_error, df);
}

Interval scaled(Interval bounds, double factor) { return {.low = bounds.low * factor, .high = bounds.high * factor}; }

/// On d = a - b: t = mean(d) / (sd(d) / √n), df = n - 1 (Student 1908); undefined if d is constant.
/// d_z divides mean(d) by sd(d), and d_av by the root of the mean of the two variances.
Comparison paired_t(const LevelValues& a, const LevelValues& b, double rounding) {
  std::vector<double> differences(a.values.size());
  std::ranges::transform(a.values, b.values, differences.begin(), std::minus{});
  const Moments d{differences};
  Comparison comparison{.a = a.level, .b = b.level, .df = d.n - 1};
  PairedT test{.n = differences.size(), .mean_difference = d.mean()};

  const double average_sd = std::sqrt((Moments{a.values}.variance() + Moments{b.values}.variance()) / 2);
  if (average_sd > rounding) test.d_av = d.mean() / average_sd;
  if (const auto [least, most] = std::ranges::minmax(differences); most - least > rounding) {
    const double sd = std::sqrt(d.variance());
    const Interval d_z_ci = d_interval(d.mean() / sd, 1 / std::sqrt(d.n), d.n - 1);
    test.ci = test_difference(comparison, d.mean(), sd / std::sqrt(d.n), d.n - 1);
    test.d_z = d.mean() / sd;
    test.d_z_ci = d_z_ci;
    if (test.d_av) test.d_av_ci = scaled(d_z_ci, sd / average_sd);  // Algina and Keselman (2003).
  }
  comparison.test = test;
  return comparison;
}

/// With v = variance / n: t = difference / √(v_a + v_b), df = (v_a + v_b)² / Σ(v² / (n - 1)) (Welch 1947); undefined
/// if a group has one value or neither varies. Cohen's d pools the variances on m = n_a + n_b - 2 df, and
/// Hedges' (1981) g multiplies it by Γ(m/2) / (√(m/2) Γ((m - 1)/2)).
Comparison welch_t(const LevelValues& first, const LevelValues& second, double rounding) {
  const Moments a{first.values};
  const Moments b{second.values};
  Comparison comparison{.a = first.level, .b = second.level};
  WelchT test{.n_a = first.values.size(), .n_b = second.values.size(), .mean_difference = a.mean_minus(b)};

  const double m = a.n + b.n - 2;
  const double pooled_sd = m > 0 ? std::sqrt((a.sum_of_squares + b.sum_of_squares) / m) : 0;
  if (pooled_sd > rounding) {
    const double d = test.mean_difference / pooled_sd;
    test.cohens_d = d;
    const Interval d_ci = d_interval(d, std::sqrt((1 / a.n) + (1 / b.n)), m);
    test.cohens_d_ci = d_ci;
    if (m > 1) {
      const double correction = 1 / (std::sqrt(m / 2) * gamma_ratio((m - 1) / 2, 0.5));
      test.hedges_g = d * correction;
      test.hedges_g_ci = scaled(d_ci, correction);
    }
  }
  if (pooled_sd > rounding && a.n > 1 && b.n > 1) {
    const double v_a = a.variance() / a.n;
    const double v_b = b.variance() / b.n;
    const double df = (v_a + v_b) * (v_a + v_b) / ((v_a * v_a / (a.n - 1)) + (v_b * v_b / (b.n - 1)));
    test.ci = test_difference(comparison, test.mean_difference, std::sqrt(v_a + v_b), df);
    // A small group of skewed values often shows far less than its variance, and Welch's test trusts that.
    const double pooled_t = *test.cohens_d / std::sqrt((1 / a.n) + (1 / b.n));
    if (a.n != b.n) comparison.check = {.by = Check::By::pooled_variance, .p = t_two_sided_p(pooled_t, m)};
  }
  comparison.test = test;
  return comparison;
}

}  // namespace

std::vector<Comparison> t_tests(const Sample& sample) {
  const std::vector<LevelValues> levels = by_level(sample);
  const double rounding = rounding_error(sample);
  const auto compare = sample.within.empty() ? welch_t : paired_t;
  return each_pair(levels.size(),
                   [&](std::size_t a, std::size_t b) { return compare(levels[a], levels[b], rounding); });
}

}  // namespace tandem::analysis
