#include "analysis/tests/wilcoxon.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "analysis/numerics/distributions.hpp"
#include "analysis/numerics/ranks.hpp"
#include "analysis/request.hpp"
#include "analysis/statistics/effect_intervals.hpp"
#include "analysis/statistics/pairs.hpp"
#include "analysis/statistics/ties.hpp"
#include "analysis/test.hpp"
#include "analysis/words/apa.hpp"

namespace tandem::analysis {
namespace {

constexpr std::size_t exact_below = 50;

/// Twice the chance of a statistic up to the last of `chances`, which start at 0.
double two_tailed(const std::vector<double>& chances) {
  return std::min(1.0, 2 * std::accumulate(chances.begin(), chances.end(), 0.0));
}

/// Each rank up to m joins the sum with a chance of one half.
double exact_signed_rank_p(std::size_t m, std::size_t smaller_sum) {
  std::vector<double> chances(smaller_sum + 1);
  chances[0] = std::pow(0.5, m);
  for (std::size_t rank = 1; rank <= m; ++rank) {
    for (std::size_t sum = smaller_sum; sum >= rank; --sum) chances[sum] += chances[sum - rank];
  }
  return two_tailed(chances);
}

/// With i values of a and j of b, the largest is a's, which adds j to U, with a chance of i / (i + j).
double exact_mann_whitney_p(std::size_t n_a, std::size_t n_b, std::size_t smaller_u) {
  std::vector<double> always_zero(smaller_u + 1);
  always_zero[0] = 1;
  std::vector<std::vector<double>> chances(n_a + 1, always_zero);  // By i, then U.
  for (std::size_t j = 1; j <= n_b; ++j) {
    for (std::size_t i = 1; i <= n_a; ++i) {
      const double is_a = static_cast<double>(i) / static_cast<double>(i + j);
      for (std::size_t u = 0; u <= smaller_u; ++u) {
        chances[i][u] = ((1 - is_a) * chances[i][u]) + (u >= j ? is_a * chances[i - 1][u - j] : 0);
      }
    }
  }
  return two_tailed(chances[n_a]);
}

double normal_p(double from_mean, double variance) {
  return 2 * normal_upper_tail(std::max(0.0, std::abs(from_mean) - 0.5) / std::sqrt(variance));
}

Comparison signed_rank(const LevelValues& a, const LevelValues& b, double tolerance, bool one_sample = false) {
  std::vector<double> differences;
  for (std::size_t unit = 0; unit < a.values.size(); ++unit) {
    if (a.values[unit] != b.values[unit]) differences.push_back(a.values[unit] - b.values[unit]);
  }
  SignedRank test{.n = a.values.size(), .one_sample = one_sample};
  if (differences.empty()) return {.a = a.level, .b = b.level, .numbers = test};

  std::vector<double> sizes(differences.size());
  std::ranges::transform(differences, sizes.begin(), [](double difference) { return std::abs(difference); });
  const std::vector<double> ranks = ranks_of(sizes, tolerance);
  double variance = 0;
  for (std::size_t unit = 0; unit < ranks.size(); ++unit) {
    if (differences[unit] > 0) test.v += ranks[unit];
    variance += ranks[unit] * ranks[unit] / 4;
  }
  const auto m = static_cast<double>(ranks.size());
  const double most = m * (m + 1) / 2;
  const double r = (2 * test.v / most) - 1;
  test.exact = ranks.size() == test.n && test.n < exact_below && !has_ties(ranks);
  test.rank_biserial = r;
  test.rank_biserial_ci = rank_biserial_interval(r, std::sqrt(((2 * m) + 1) / (3 * most)));
  const double p = test.exact ? exact_signed_rank_p(test.n, static_cast<std::size_t>(std::min(test.v, most - test.v)))
                              : normal_p(test.v - (most / 2), variance);
  return {.a = a.level, .b = b.level, .p = p, .numbers = test};
}

/// Signed ranks assume that the values are symmetric, and the sign test that checks them does not.
Comparison signed_rank_against(const LevelValues& level, double against, double tolerance) {
  LevelValues fixed;
  double above = 0;
  double below = 0;
  for (const double value : level.values) {
    const bool tied = std::abs(value - against) <= tolerance;
    fixed.values.push_back(tied ? value : against);
    (value > against ? above : below) += tied ? 0 : 1;
  }
  Comparison comparison = signed_rank(level, fixed, tolerance, true);
  comparison.against = against;
  if (comparison.p) comparison.check = {.by = "by the exact sign test", .p = sign_test_p(above, below)};
  return comparison;
}

Result<Results> run_wilcoxon(const Sample& sample, const Request& request) {
  if (!request.against) return Results{.comparisons = wilcoxon_tests(sample)};
  const double tolerance = tie_tolerance(sample);
  return Results{.comparisons = each_level(by_level(sample), [&](const LevelValues& level) {
                   return signed_rank_against(level, *request.against, tolerance);
                 })};
}

Text wilcoxon_method(const Usage& usage) {
  if (usage.request != nullptr && usage.request->against)
    return fmt::format("Wilcoxon signed-rank tests against {}", *usage.request->against);
  return usage.within ? "Wilcoxon signed-rank tests" : "Mann–Whitney tests";
}

/// The p is undefined if the two groups' values are all equal.
Comparison mann_whitney(const LevelValues& a, const LevelValues& b) {
  std::vector<double> both = a.values;
  both.insert(both.end(), b.values.begin(), b.values.end());
  const std::vector<double> ranks = ranks_of(both);
  const auto n = static_cast<double>(both.size());
  const auto n_a = static_cast<double>(a.values.size());
  const double most = n_a * (n - n_a);

  MannWhitney test{.n_a = a.values.size(), .n_b = b.values.size()};
  test.u = std::accumulate(ranks.begin(), ranks.begin() + std::ssize(a.values), -n_a * (n_a + 1) / 2);
  test.exact = std::max(test.n_a, test.n_b) < exact_below && !has_ties(ranks);
  test.rank_biserial = (2 * test.u / most) - 1;
  test.rank_biserial_ci = rank_biserial_interval(test.rank_biserial, std::sqrt((n + 1) / (3 * most)));
  Comparison comparison{.a = a.level, .b = b.level, .numbers = test};
  if (test.exact) {
    comparison.p = exact_mann_whitney_p(test.n_a, test.n_b, static_cast<std::size_t>(std::min(test.u, most - test.u)));
  } else if (const double spread = rank_sum_of_squares(ranks); spread > 0) {
    comparison.p = normal_p(test.u - (most / 2), most * spread / (n * (n - 1)));
  }
  return comparison;
}

Text note_on_rank_sums() {
  return "An approximate " + italic("p") + " is normal, corrected for ties and continuity. " + symbol("r", "rb") +
         " is the rank-biserial correlation, with its unadjusted 95% interval.";
}

/// For either test, given its n, and the letter and the value of its statistic.
PairWords rank_sum_words(const auto& test, const std::string& n, const Text& letter, double sum) {
  return {.statistic = letter + " = " + rank_sum(sum),
          .size = symbol("r", "rb") + " = " + proportion_estimate(test.rank_biserial, test.rank_biserial_ci),
          .columns = {{italic("n"), n},
                      {symbol("r", "rb"), bracketed_proportion(test.rank_biserial, test.rank_biserial_ci)},
                      {letter, rank_sum(sum)},
                      {"Method", test.exact ? "exact" : "approximate"}}};
}

constexpr std::string_view wilcoxon_in_r = R"r(
# Exact only for small samples with no ties or zeros, as R did by default up to 4.5.
wilcoxon_test <- function(data, within, adjust, against = NULL, ...) {
  y <- split(data$y, data$f1)
  signed_rank <- function(d) {
    d <- sign(d) * exact_ties(c(0, abs(d)), tie_tolerance(data$y))[-1]
    test <- wilcox.test(d[d != 0 | all(d == 0)], exact = length(d) < 50 && all(d != 0) && !anyDuplicated(abs(d)))
    m <- sum(d != 0)
    most <- m * (m + 1) / 2
    data.frame(v = test$statistic, p = test$p.value, rank_biserial(test$statistic, most, sqrt((2 * m + 1) / (3 * most))),
               p_check = if (!is.null(against) && m > 0) binom.test(sum(d > 0), m)$p.value else NA)
  }
  if (!is.null(against)) return(list(one_sample_wilcoxon = each_level(data, adjust, function(x) signed_rank(x - against))))
  if (is.null(within)) {
    return(list(mann_whitney = each_pair(data, adjust, function(a, b) {
      test <- wilcox.test(y[[a]], y[[b]], exact = max(lengths(y[c(a, b)])) < 50 && !anyDuplicated(c(y[[a]], y[[b]])))
      n <- lengths(y[c(a, b)])
      data.frame(u = test$statistic, p = test$p.value,
                 rank_biserial(test$statistic, prod(n), sqrt((sum(n) + 1) / (3 * prod(n)))))
    })))
  }
  list(wilcoxon_signed_rank = each_pair(data, adjust, function(a, b) signed_rank(y[[a]] - y[[b]])))
}
)r";

}  // namespace

std::vector<Comparison> wilcoxon_tests(const Sample& sample) {
  const std::vector<LevelValues> levels = by_level(sample);
  const double tolerance = tie_tolerance(sample);
  return each_pair(levels.size(), [&](std::size_t a, std::size_t b) {
    return sample.within.empty() ? mann_whitney(levels[a], levels[b]) : signed_rank(levels[a], levels[b], tolerance);
  });
}

ResultRow SignedRank::row() const {
  return {{"test", one_sample ? "one_sample_wilcoxon" : "wilcoxon_signed_rank"},
          {"n", n},
          {"v", v},
          {"rank_biserial", rank_biserial},
          {"rank_biserial_ci", rank_biserial_ci}};
}

PairMethod SignedRank::method() {
  return {.name = "Wilcoxon signed-rank test",
          .formula = italic("V") + " sums the ranks of the positive differences, after zeros are dropped. " +
                     note_on_rank_sums()};
}

PairWords SignedRank::words() const { return rank_sum_words(*this, std::to_string(n), italic("V"), v); }

ResultRow MannWhitney::row() const {
  return {{"test", "mann_whitney"},
          {"n_a", n_a},
          {"n_b", n_b},
          {"u", u},
          {"rank_biserial", rank_biserial},
          {"rank_biserial_ci", rank_biserial_ci}};
}

PairMethod MannWhitney::method() {
  return {.name = "Mann–Whitney " + italic("U") + " test",
          .formula = italic("U") + " is that of the first group. " + note_on_rank_sums()};
}

PairWords MannWhitney::words() const { return rank_sum_words(*this, fmt::format("{}, {}", n_a, n_b), italic("U"), u); }

constinit const Test wilcoxon_test{
    .name = "wilcoxon",
    .designs = one_factor,
    .run = run_wilcoxon,
    .method = wilcoxon_method,
    .r = {.code = wilcoxon_in_r},
    .options = "--against",
    .compares_pairs = true,
    .of_ranks = true,
};

}  // namespace tandem::analysis
