#include "analysis/tests/kruskal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "analysis/numerics/distributions.hpp"
#include "analysis/numerics/ranks.hpp"
#include "analysis/statistics/effect_intervals.hpp"
#include "analysis/statistics/pairs.hpp"
#include "analysis/test.hpp"
#include "analysis/tests/wilcoxon.hpp"
#include "analysis/words/apa.hpp"
#include "analysis/words/wording.hpp"

namespace tandem::analysis {
namespace {

/// Kruskal and Wallis's (1952) test of the sample's one between factor, and Dunn's (1964) of each two groups. With
/// all n values ranked together, and s² the variance of those ranks, which allows for ties:
///
///     χ² = Σ n_j (mean rank_j - (n + 1)/2)² / s², and ε² = χ² / (n - 1)
///     z = (mean rank_a - mean rank_b) / √(s² (1/n_a + 1/n_b))
///
/// With two groups, Mann and Whitney's test checks both.
Result<Results> kruskal(const Sample& sample, const Request&) {
  const std::vector<std::string>& levels = sample.between.front().levels;
  std::vector<double> values(sample.units.size());
  std::ranges::transform(sample.units, values.begin(), [](const Unit& unit) { return unit.values.front(); });
  const std::vector<double> ranks = ranks_of(values);
  const auto n = static_cast<double>(ranks.size());
  const double variance = rank_sum_of_squares(ranks) / (n - 1);

  struct Group {
    double size = 0;
    double excess = 0;  ///< Its rank sum, less what chance gives.
  };
  std::vector<Group> groups(levels.size());
  for (std::size_t unit = 0; unit < ranks.size(); ++unit) {
    Group& group = groups[sample.units[unit].group];
    group.size += 1;
    group.excess += ranks[unit] - ((n + 1) / 2);
  }
  double chi2 = 0;
  for (const Group& group : groups) chi2 += group.excess * group.excess / (group.size * variance);

  // With two small groups χ² is too coarse, and finds too much.
  std::optional<Check> check;
  if (levels.size() == 2) check = {.by = "by the Mann–Whitney test", .p = wilcoxon_tests(sample).front().p};

  const auto dunn = [&](std::size_t first, std::size_t second) {
    const Group& a = groups[first];
    const Group& b = groups[second];
    const double difference = (a.excess / a.size) - (b.excess / b.size);
    const double z = difference / std::sqrt(variance * ((1 / a.size) + (1 / b.size)));
    return Comparison{.a = levels[first],
                      .b = levels[second],
                      .p = 2 * normal_upper_tail(std::abs(z)),
                      .numbers = Dunn{.n_a = static_cast<std::size_t>(a.size),
                                      .n_b = static_cast<std::size_t>(b.size),
                                      .mean_rank_difference = difference,
                                      .z = z},
                      .check = check};
  };
  const auto df = static_cast<double>(levels.size() - 1);
  const Kruskal numbers{.n = ranks.size(), .chi2 = chi2, .df = df, .epsilon2 = chi2 / (n - 1)};
  return Results{.overall = Overall{.numbers = numbers, .p = chi2_upper_tail(chi2, df), .check = check},
                 .comparisons = each_pair(levels.size(), dunn)};
}

Text kruskal_method(const Usage& usage) {
  return "the Kruskal–Wallis test" + usage.for_shares("the " + italic("N") + " − 1 χ² test") +
         usage.then("Dunn’s tests");
}

constexpr std::string_view kruskal_in_r = R"r(
kruskal_test <- function(data, adjust, ...) {
  test <- kruskal.test(data$y, data$f1)
  pairs <- PMCMRplus::kwAllPairsDunnTest(data$y, data$f1, p.adjust.method = "none")
  mean_ranks <- tapply(rank(data$y), data$f1, mean)
  n <- nrow(data)
  p_check <- if (nlevels(data$f1) == 2) wilcoxon_test(data, NULL, "none")$mann_whitney$p else NA
  list(kruskal = data.frame(n, p_check, chi2 = test$statistic, df = test$parameter, p = test$p.value,
                            share("epsilon2", test$statistic / (n - 1), test$parameter, n - 1 - test$parameter, n)),
       dunn = each_pair(data, adjust, function(a, b) {
         data.frame(z = sign(mean_ranks[[a]] - mean_ranks[[b]]) * abs(pairs$statistic[b, a]), p = pairs$p.value[b, a],
                    p_check)
       }))
}
)r";

}  // namespace

std::optional<Interval> Kruskal::epsilon2_ci() const {
  const auto size = static_cast<double>(n);
  return share_interval(epsilon2, df, size - 1 - df, size);
}

std::vector<ResultRow> Kruskal::rows(const Overall& overall) const {
  return {{{"test", "kruskal"},
           {"n", n},
           {"chi2", chi2},
           {"df", df},
           {"p", overall.p},
           {"epsilon2", epsilon2},
           {"epsilon2_ci", epsilon2_ci()}}};
}

OverallWords Kruskal::words(const Results&, const Wording& wording) const {
  return {.subject = wording.subject("The Kruskal–Wallis test", n),
          .statistic = italic("H") + fmt::format("({}) = {}", degrees(df), decimal(chi2)),
          .size = "ε² = " + proportion_estimate(epsilon2, epsilon2_ci())};
}

ResultRow Dunn::row() const {
  return {{"test", "dunn"}, {"n_a", n_a}, {"n_b", n_b}, {"mean_rank_difference", mean_rank_difference}, {"z", z}};
}

PairMethod Dunn::method() {
  return {.name = "Dunn’s test",
          .formula = "All groups are ranked together, and " + italic("z") + " is corrected for ties."};
}

PairWords Dunn::words() const {
  return {.statistic = italic("z") + " = " + decimal(z),
          .size = "mean rank difference = " + decimal(mean_rank_difference),
          .columns = {{italic("n"), fmt::format("{}, {}", n_a, n_b)},
                      {"Mean rank difference", decimal(mean_rank_difference)},
                      {italic("z"), decimal(z)}}};
}

constinit const Test kruskal_test{
    .name = "kruskal",
    .designs = one_between_factor,
    .run = kruskal,
    .method = kruskal_method,
    .r = {.code = kruskal_in_r, .packages = "PMCMRplus"},
    .compares_pairs = true,
    .of_ranks = true,
    .for_within = &friedman_test,
};

}  // namespace tandem::analysis
