#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "analysis/numerics/distributions.hpp"
#include "analysis/numerics/moments.hpp"
#include "analysis/numerics/ranks.hpp"
#include "analysis/request.hpp"
#include "analysis/statistics/pairs.hpp"
#include "analysis/test.hpp"
#include "analysis/words/apa.hpp"
#include "analysis/words/wording.hpp"

namespace tandem::analysis {
namespace {

struct Conover {
  std::size_t n = 0;
  double mean_rank_difference = 0;

  ResultRow row() const { return {{"test", "conover"}, {"n", n}, {"mean_rank_difference", mean_rank_difference}}; }
  Lead lead() const { return {.size = mean_rank_difference, .of_ranks = true}; }

  static PairMethod method() {
    return {.name = "Conover’s test",
            .formula = "The formula is Conover’s (1999, section 5.8): " + italic("t") + " = (" + symbol("R", "a") +
                       " − " + symbol("R", "b") + ") / √(2(" + italic("nA") + " − Σ" + italic("R") + "²) / " +
                       italic("df") + "), where " + italic("R") + " is a rank sum and " + italic("A") +
                       " the sum of all squared ranks."};
  }

  PairWords words() const {
    return {.size = "mean rank difference = " + decimal(mean_rank_difference),
            .columns = {{italic("n"), std::to_string(n)}, {"Mean rank difference", decimal(mean_rank_difference)}}};
  }
};

/// If every unit ranked the levels alike, says so and in which order. Conover's test then has no error variance.
std::string unanimity(const std::vector<Comparison>& pairs, const Wording& wording) {
  if (pairs.empty() || pairs.front().p) return {};
  const std::string& first = pairs.front().a;
  std::map<double, std::vector<std::string>> by_rank{{0, {wording.level(first)}}};
  for (const Comparison& pair : pairs) {
    if (pair.a == first) by_rank[-pair.numbers.lead().size].push_back(wording.level(pair.b));
  }
  std::vector<std::string> order;
  for (const auto& [rank, tied] : by_rank) order.push_back(fmt::to_string(fmt::join(tied, " = ")));
  return fmt::format("Every {} ranked them alike, from lowest to highest: {}.", wording.unit, fmt::join(order, ", "));
}

struct Friedman {
  std::size_t n = 0;
  double chi2 = 0;
  double df = 0;
  double kendalls_w = 0;

  std::vector<ResultRow> rows(const Overall& overall) const {
    return {{{"test", "friedman"}, {"n", n}, {"chi2", chi2}, {"df", df}, {"p", overall.p}, {"kendalls_w", kendalls_w}}};
  }

  OverallWords words(const Results& results, const Wording& wording) const {
    return {.subject = wording.subject("Friedman’s test", n),
            .statistic = fmt::format("χ²({}) = {}", degrees(df), decimal(chi2)),
            .size = italic("W") + " = " + proportion(kendalls_w),
            .in_place_of_pairs = unanimity(results.comparisons, wording)};
  }
};

/// With two levels χ² is a sign test with no correction for continuity, which finds too much at many sizes.
std::optional<Check> check_of_signs(const Sample& sample) {
  if (cell_count(sample.within) != 2) return std::nullopt;
  const auto above = [&](std::size_t a, std::size_t b) {
    return static_cast<double>(
        std::ranges::count_if(sample.units, [&](const Unit& unit) { return unit.values[a] > unit.values[b]; }));
  };
  return Check{.by = "by the exact sign test", .p = sign_test_p(above(0, 1), above(1, 0))};
}

/// Friedman's test of the sample's one within factor, and Conover's of each two levels (Conover 1999, section 5.8).
/// With each of the n units' k values ranked, R the levels' rank sums and A the sum of all squared ranks:
///
///     χ² = (k - 1) Σ(R - n(k + 1)/2)² / (A - nk(k + 1)²/4), and Kendall's W = χ² / (n(k - 1))
///     t = (R_a - R_b) / √(2(nA - ΣR²) / df), with df = (n - 1)(k - 1); undefined if everyone ranks alike
///
/// With two levels, the exact sign test checks both.
Result<Results> friedman(const Sample& sample, const Request& request) {
  const auto never_differs = [](const Unit& unit) {
    return std::ranges::min(unit.values) == std::ranges::max(unit.values);
  };
  if (std::ranges::all_of(sample.units, never_differs)) {
    return Refusal{fmt::format(R"(No one's "{}" differs between levels, so there is nothing to rank.)", request.dv)};
  }
  Sample ranked = sample;
  for (Unit& unit : ranked.units) unit.values = ranks_of(unit.values);
  const std::vector<LevelValues> levels = by_level(ranked);
  const auto n = static_cast<double>(sample.units.size());
  const auto k = static_cast<double>(levels.size());

  // The formulas' differences of large sums are sums of squares of the ranks, between and within levels.
  std::vector<double> mean_ranks;
  double between = 0;
  double within = 0;
  for (const LevelValues& level : levels) {
    const Moments ranks{level.values};
    mean_ranks.push_back(ranks.mean());
    between += n * std::pow(ranks.mean() - ((k + 1) / 2), 2);
    within += ranks.sum_of_squares;
  }
  const double w = between / (between + within);
  const double chi2 = n * (k - 1) * w;
  const double df = (n - 1) * (k - 1);
  const std::optional<Check> check = check_of_signs(sample);
  const auto conover = [&](std::size_t a, std::size_t b) {
    const Conover test{.n = sample.units.size(), .mean_rank_difference = mean_ranks[a] - mean_ranks[b]};
    Comparison comparison{.a = levels[a].level, .b = levels[b].level, .df = df, .numbers = test};
    if (within > 0) {
      const double t = test.mean_rank_difference / std::sqrt(2 * within / (n * df));
      comparison.t = t;
      comparison.p = t_two_sided_p(t, df);
      comparison.check = check;
    }
    return comparison;
  };
  const Friedman numbers{.n = sample.units.size(), .chi2 = chi2, .df = k - 1, .kendalls_w = w};
  return Results{.overall = Overall{.numbers = numbers, .p = chi2_upper_tail(chi2, k - 1), .check = check},
                 .comparisons = each_pair(levels.size(), conover)};
}

Text friedman_method(const Usage& usage) {
  return "Friedman’s test" + usage.for_shares("Cochran’s " + italic("Q") + " test") + usage.then("Conover’s tests");
}

constexpr std::string_view friedman_in_r = R"r(
friedman_test <- function(data, adjust, ...) {
  wide <- do.call(cbind, split(data$y, data$f1))
  rownames(wide) <- levels(data$id)
  test <- friedman.test(wide)
  pairs <- PMCMRplus::frdAllPairsConoverTest(wide, p.adjust.method = "none")
  rank_sums <- rowSums(apply(wide, 1, rank))
  signs <- sign(wide[, 1] - wide[, 2])
  p_check <- if (ncol(wide) == 2) binom.test(sum(signs > 0), sum(signs != 0))$p.value else NA
  list(friedman = data.frame(n = nrow(wide), chi2 = test$statistic, df = test$parameter, p = test$p.value,
                             kendalls_w = test$statistic / (nrow(wide) * test$parameter), p_check),
       conover = each_pair(data, adjust, function(a, b) {
         t <- sign(rank_sums[[a]] - rank_sums[[b]]) * abs(pairs$statistic[b, a])
         data.frame(t, p = if (is.finite(t)) pairs$p.value[b, a] else NA, p_check)
       }))
}
)r";

}  // namespace

constinit const Test friedman_test{
    .name = "friedman",
    .designs = one_within_factor,
    .run = friedman,
    .method = friedman_method,
    .r = {.code = friedman_in_r, .packages = "PMCMRplus"},
    .compares_pairs = true,
    .of_ranks = true,
    .for_between = &kruskal_test,
};

}  // namespace tandem::analysis
