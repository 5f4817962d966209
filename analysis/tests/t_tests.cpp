#include "analysis/tests/t_tests.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "analysis/numerics/distributions.hpp"
#include "analysis/numerics/moments.hpp"
#include "analysis/statistics/bayes_factor.hpp"
#include "analysis/statistics/effect_intervals.hpp"
#include "analysis/statistics/pairs.hpp"
#include "analysis/test.hpp"
#include "analysis/words/apa.hpp"

namespace tandem::analysis {
namespace {

/// Fills in t, df and p, and any two one-sided tests (Schuirmann 1987). Returns the interval of the difference.
Interval test_difference(Comparison& comparison, double difference, double standard_error, double df,
                         const Request& request) {
  if (const auto bound = request.equivalence) {
    const double margin = t_upper_quantile(0.05, df) * standard_error;
    comparison.equivalence = {.bound = *bound,
                              .t_lower = (difference + *bound) / standard_error,
                              .t_upper = (difference - *bound) / standard_error,
                              .p = t_upper_tail((*bound - std::abs(difference)) / standard_error, df),
                              .ci90 = {.low = difference - margin, .high = difference + margin}};
  }
  comparison.t = difference / standard_error;
  comparison.df = df;
  comparison.p = t_two_sided_p(difference / standard_error, df);
  return t_interval(difference, standard_error, df);
}

Interval scaled(Interval bounds, double factor) { return {.low = bounds.low * factor, .high = bounds.high * factor}; }

/// On d = a - b: t = mean(d) / (sd(d) / √n), df = n - 1 (Student 1908); undefined if d is constant.
/// d_z divides mean(d) by sd(d), and d_av by the root of the mean of the two variances.
Comparison paired_t(const LevelValues& a, const LevelValues& b, double rounding, const Request& request) {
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
    test.ci = test_difference(comparison, d.mean(), sd / std::sqrt(d.n), d.n - 1, request);
    if (request.bayes) comparison.bf10 = bayes_factor(comparison.t.value(), d.n - 1, d.n);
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
Comparison welch_t(const LevelValues& first, const LevelValues& second, double rounding, const Request& request) {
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
    test.ci = test_difference(comparison, test.mean_difference, std::sqrt(v_a + v_b), df, request);
    // A small group of skewed values often shows far less than its variance, and Welch's test trusts that.
    const double pooled_t = *test.cohens_d / std::sqrt((1 / a.n) + (1 / b.n));
    if (a.n != b.n) comparison.check = {.by = "with the variances pooled", .p = t_two_sided_p(pooled_t, m)};
    if (request.bayes) comparison.bf10 = bayes_factor(pooled_t, m, a.n * b.n / (a.n + b.n));
  }
  comparison.numbers = test;
  return comparison;
}

/// Skewed values make t find too much on the side away from their tail. This is the q for which t would be the quantile
/// q + s(2q² + 1) / 6 of its Cornish–Fisher expansion (Johnson 1978), where s is the skew of the mean. A small sample
/// shows only part of its skew, so that is tripled: the least multiple that kept 12 log-normal teams under 7%.
double allowing_for_skew(double t, double skew_of_mean) {
  const double against = 3 * std::max(0.0, t < 0 ? skew_of_mean : -skew_of_mean);
  const double rest = std::max(0.0, std::abs(t) - (against / 6));
  return 2 * rest / (1 + std::sqrt(1 + (4 * against * rest / 3)));
}

Comparison one_sample_t(const LevelValues& level, double rounding, const Request& request) {
  const Moments y{level.values};
  OneSampleT test{
      .n = level.values.size(), .mean = y.mean(), .mean_difference = y.origin - request.against.value() + y.offset};
  Comparison comparison{.a = level.level, .df = y.n - 1, .against = request.against};
  if (const auto [least, most] = std::ranges::minmax(level.values); most - least > rounding) {
    const double sd = std::sqrt(y.variance());
    test.ci = test_difference(comparison, test.mean_difference, sd / std::sqrt(y.n), y.n - 1, request);
    test.cohens_d = test.mean_difference / sd;
    test.cohens_d_ci = d_interval(test.mean_difference / sd, 1 / std::sqrt(y.n), y.n - 1);
    const double t = comparison.t.value();
    if (request.bayes) comparison.bf10 = bayes_factor(t, y.n - 1, y.n);
    double lean = 0;
    for (const double value : level.values)
      lean += std::pow((value - y.origin - y.offset) / sd, 3) / std::pow(y.n, 1.5);

    comparison.check = {.by = "corrected for skew", .p = t_two_sided_p(allowing_for_skew(t, lean), y.n - 1)};
  }
  comparison.numbers = test;
  return comparison;
}

std::optional<Refusal> unsuitable_bound(const Request& request) {
  if (request.equivalence.value_or(1) > 0) return std::nullopt;
  return Refusal{"--equivalence is the largest difference that would not matter, so it must be above 0."};
}

Text t_method(const Usage& usage) {
  const Request plain;
  const Request& request = usage.request == nullptr ? plain : *usage.request;
  const Text tests = request.against ? "one-sample " + italic("t") + fmt::format(" tests against {}", *request.against)
                                     : (usage.within ? "paired " : "Welch’s ") + italic("t") + " tests";
  std::vector<std::string> more;
  if (request.equivalence)
    more.push_back(fmt::format("two one-sided tests of equivalence within ±{}", *request.equivalence));
  if (request.bayes) more.emplace_back("JZS Bayes factors, whose Cauchy prior has a scale of √2/2");
  return tests + (more.empty() ? "" : " (and " + listed(more) + ")");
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

# For z = NULL, it is of x against mu.
t_columns <- function(x, z, paired, mu, equivalence, bayes) {
  t_of <- function(shift = 0, ...) t.test(x, z, paired = paired, mu = mu + shift, ...)
  test <- tryCatch(t_of(), error = function(e) list(statistic = NA, parameter = NA, p.value = NA, conf.int = c(NA, NA)))
  rows <- data.frame(t = test$statistic, df = if (paired || is.null(z)) length(x) - 1 else test$parameter, p = test$p.value,
                     mean_difference = mean(x) - if (is.null(z)) mu else mean(z), ci_low = test$conf.int[1] - mu,
                     ci_high = test$conf.int[2] - mu, t_lower = NA, t_upper = NA, p_equivalence = NA, ci90_low = NA,
                     ci90_high = NA, bf10 = NA)
  if (is.na(rows$p)) return(rows)
  if (bayes) rows$bf10 <- BayesFactor::extractBF(BayesFactor::ttestBF(x - mu, z, paired = paired))$bf
  if (is.null(equivalence)) return(rows)
  sides <- list(t_of(-equivalence, alternative = "greater"), t_of(equivalence, alternative = "less"))
  rows[c("t_lower", "t_upper", "p_equivalence", "ci90_low", "ci90_high")] <- as.list(c(
    sides[[1]]$statistic, sides[[2]]$statistic, max(sides[[1]]$p.value, sides[[2]]$p.value), t_of(conf.level = 0.9)$conf.int - mu))
  rows
}

t_test <- function(data, within, adjust, against = NULL, equivalence = NULL, bayes = FALSE, ...) {
  y <- split(data$y, data$f1)
  paired <- !is.null(within)
  one_sample <- function(x) {
    rows <- t_columns(x, NULL, FALSE, against, equivalence, bayes)
    lean <- 3 * max(0, -sign(rows$t) * mean((x - mean(x))^3) / (sd(x)^3 * sqrt(length(x))))
    rest <- max(0, abs(rows$t) - lean / 6)
    corrected <- 2 * rest / (1 + sqrt(1 + 4 * lean * rest / 3))
    d <- rows$mean_difference / sd(x)
    data.frame(rows, n = length(x), mean = mean(x), p_check = 2 * pt(-abs(corrected), rows$df),
               with_interval("cohens_d", d, d_bounds(d, 1 / sqrt(length(x)), rows$df)))
  }
  pair <- function(a, b) {
    x <- y[[a]]
    z <- y[[b]]
    rows <- t_columns(x, z, paired, 0, equivalence, bayes)
    pooled_sd <- sqrt((sum((x - mean(x))^2) + sum((z - mean(z))^2)) / (length(x) + length(z) - 2))
    sizes <- if (paired) paired_sizes(x - z, pooled_sd) else group_sizes(rows$mean_difference / pooled_sd, length(x), length(z))
    unequal <- length(x) != length(z) && !is.na(rows$p)
    data.frame(rows, p_check = if (unequal) t.test(x, z, var.equal = TRUE)$p.value else NA, sizes)
  }
  rows <- if (is.null(against)) each_pair(data, adjust, pair) else each_level(data, adjust, one_sample)
  rows$p_equivalence_adjusted <- p.adjust(rows$p_equivalence, adjust)
  setNames(list(rows), if (!is.null(against)) "one_sample_t" else if (paired) "paired_t" else "welch_t")
}
)r";

}  // namespace

std::vector<Comparison> t_tests(const Sample& sample, const Request& request) {
  const std::vector<LevelValues> levels = by_level(sample);
  const double rounding = rounding_error(sample);
  if (request.against)
    return each_level(levels, [&](const LevelValues& level) { return one_sample_t(level, rounding, request); });
  const auto compare = sample.within.empty() ? welch_t : paired_t;
  return each_pair(levels.size(),
                   [&](std::size_t a, std::size_t b) { return compare(levels[a], levels[b], rounding, request); });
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

ResultRow OneSampleT::row() const {
  return {{"test", "one_sample_t"},
          {"n", n},
          {"mean", mean},
          {"mean_difference", mean_difference},
          {"cohens_d", cohens_d},
          {"ci", ci},
          {"cohens_d_ci", cohens_d_ci}};
}

PairMethod OneSampleT::method() {
  return {.name = "One-sample " + italic("t") + " test",
          .formula = italic("d") + " divides the difference by the " + italic("SD") +
                     ". Brackets hold unadjusted 95% intervals."};
}

PairWords OneSampleT::words() const {
  return {.size = italic("d") + " = " + estimate(cohens_d, cohens_d_ci),
          .columns = {{italic("n"), std::to_string(n)},
                      {"Difference", bracketed_measure(mean_difference, ci)},
                      {italic("d"), bracketed(cohens_d, cohens_d_ci)}}};
}

constinit const Test t_test{
    .name = "t",
    .designs = one_factor,
    .run = [](const Sample& sample, const Request& request) -> Result<Results> {
      return Results{.comparisons = t_tests(sample, request)};
    },
    .method = t_method,
    .r = {.code = t_in_r},
    .options = "--against --equivalence --bayes",
    .compares_pairs = true,
    .unsuitable = unsuitable_bound,
};

}  // namespace tandem::analysis
