#include "analysis/tests/t_tests.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "analysis/numerics/distributions.hpp"
#include "analysis/numerics/moments.hpp"
#include "analysis/statistics/effect_intervals.hpp"
#include "analysis/statistics/pairs.hpp"
#include "analysis/test.hpp"
#include "analysis/words/apa.hpp"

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
  comparison.numbers = test;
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
    if (a.n != b.n) comparison.check = {.by = "with the variances pooled", .p = t_two_sided_p(pooled_t, m)};
  }
  comparison.numbers = test;
  return comparison;
}

constexpr std::string_view t_in_r = R"r(
paired_sizes <- function(d, average_sd) {
  bounds <- d_bounds(mean(d) / sd(d), 1 / sqrt(length(d)), length(d) - 1)
  data.frame(with_interval("d_z", mean(d) / sd(d), bounds),
             with_interval("d_av", mean(d) / average_sd, bounds * sd(d) / average_sd))
}

group_sizes <- function(d, n_a, n_b) {
  df <- n_a + n_b - 2
  bounds <- d_bounds(d, sqrt(1 / n_a + 1 / n_b), df)
  correction <- exp(lgamma(df / 2) - lgamma((df - 1) / 2)) / sqrt(df / 2)
  data.frame(with_interval("cohens_d", d, bounds), with_interval("hedges_g", d * correction, bounds * correction))
}

t_test <- function(data, within, adjust, ...) {
  y <- split(data$y, data$f1)
  paired <- !is.null(within)
  rows <- each_pair(data, adjust, function(a, b) {
    x <- y[[a]]
    z <- y[[b]]
    test <- tryCatch(t.test(x, z, paired = paired), error = function(e) {
      list(statistic = NA, parameter = if (paired) length(x) - 1 else NA, p.value = NA, conf.int = c(NA, NA))
    })
    difference <- mean(x) - mean(z)
    pooled_sd <- sqrt((sum((x - mean(x))^2) + sum((z - mean(z))^2)) / (length(x) + length(z) - 2))
    sizes <- if (paired) paired_sizes(x - z, pooled_sd) else group_sizes(difference / pooled_sd, length(x), length(z))
    unequal <- length(x) != length(z) && !is.na(test$p.value)
    p_check <- if (unequal) t.test(x, z, var.equal = TRUE)$p.value else NA
    data.frame(t = test$statistic, df = test$parameter, p = test$p.value, p_check, mean_difference = difference,
               ci_low = test$conf.int[1], ci_high = test$conf.int[2], sizes)
  })
  if (paired) list(paired_t = rows) else list(welch_t = rows)
}
)r";

}  // namespace

std::vector<Comparison> t_tests(const Sample& sample) {
  const std::vector<LevelValues> levels = by_level(sample);
  const double rounding = rounding_error(sample);
  const auto compare = sample.within.empty() ? welch_t : paired_t;
  return each_pair(levels.size(),
                   [&](std::size_t a, std::size_t b) { return compare(levels[a], levels[b], rounding); });
}

ResultRow PairedT::row() const {
  return {{"test", "paired_t"},
          {"n", n},
          {"mean_difference", mean_difference},
          {"d_z", d_z},
          {"d_av", d_av},
          {"ci", ci},
          {"d_z_ci", d_z_ci},
          {"d_av_ci", d_av_ci}};
}

PairMethod PairedT::method() {
  return {.name = "Paired " + italic("t") + " test",
          .formula = symbol("d", "av") + " divides the difference by the root of the mean of the two variances, and " +
                     symbol("d", "z") + " by the " + italic("SD") +
                     " of the differences. Brackets hold unadjusted 95% intervals."};
}

PairWords PairedT::words() const {
  return {.size = symbol("d", "av") + " = " + estimate(d_av, d_av_ci),
          .columns = {{italic("n"), std::to_string(n)},
                      {"Difference", bracketed_measure(mean_difference, ci)},
                      {symbol("d", "av"), bracketed(d_av, d_av_ci)},
                      {symbol("d", "z"), bracketed(d_z, d_z_ci)}}};
}

ResultRow WelchT::row() const {
  return {{"test", "welch_t"},         {"n_a", n_a},           {"n_b", n_b}, {"mean_difference", mean_difference},
          {"cohens_d", cohens_d},      {"hedges_g", hedges_g}, {"ci", ci},   {"cohens_d_ci", cohens_d_ci},
          {"hedges_g_ci", hedges_g_ci}};
}

PairMethod WelchT::method() {
  return {.name = "Welch’s " + italic("t") + " test",
          .formula = "Cohen’s " + italic("d") + " uses the pooled " + italic("SD") + ", and Hedges’ " + italic("g") +
                     " the exact correction. Brackets hold unadjusted 95% intervals."};
}

PairWords WelchT::words() const {
  return {.size = italic("d") + " = " + estimate(cohens_d, cohens_d_ci),
          .columns = {{italic("n"), fmt::format("{}, {}", n_a, n_b)},
                      {"Difference", bracketed_measure(mean_difference, ci)},
                      {italic("d"), bracketed(cohens_d, cohens_d_ci)},
                      {italic("g"), bracketed(hedges_g, hedges_g_ci)}}};
}

constinit const Test t_test{
    .name = "t",
    .designs = one_factor,
    .run = [](const Sample& sample, const Request&) -> Result<Results> {
      return Results{.comparisons = t_tests(sample)};
    },
    .method = [](const Usage& usage) { return (usage.within ? "paired " : "Welch’s ") + italic("t") + " tests"; },
    .r = {.code = t_in_r},
    .compares_pairs = true,
};

}  // namespace tandem::analysis
