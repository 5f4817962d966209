#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "analysis/numerics/distributions.hpp"
#include "analysis/numerics/moments.hpp"
#include "analysis/request.hpp"
#include "analysis/statistics/pairs.hpp"
#include "analysis/test.hpp"
#include "analysis/words/apa.hpp"
#include "analysis/words/wording.hpp"

namespace tandem::analysis {
namespace {

struct McNemar {
  std::size_t n = 0;
  std::size_t only_a = 0;
  std::size_t only_b = 0;

  ResultRow row() const { return {{"test", "mcnemar"}, {"n", n}, {"only_a", only_a}, {"only_b", only_b}}; }
  Lead lead() const { return {.size = static_cast<double>(only_a) - static_cast<double>(only_b), .of_ranks = true}; }
  static PairMethod method() {
    return {.name = "Exact McNemar test", .formula = "It is the binomial test of those who differ between the two."};
  }
  PairWords words() const {
    return {.statistic = fmt::format("{} against {} of {}", only_a, only_b, n),
            .columns = {{italic("n"), std::to_string(n)},
                        {"First only", std::to_string(only_a)},
                        {"Second only", std::to_string(only_b)}}};
  }
};

struct CochranQ {
  std::size_t n = 0;
  double q = 0;
  double df = 0;
  CountsPlot people;

  std::vector<ResultRow> rows(const Overall& overall) const {
    return {{{"test", "cochran"}, {"n", n}, {"q", q}, {"df", df}, {"p", overall.p}}};
  }
  OverallWords words(const Results&, const Wording& wording) const {
    CountsPlot labelled = people;
    for (CountsPlot::Bar& bar : labelled.bars) bar.label = wording.level(bar.label);
    return {.subject = wording.subject("Cochran’s test", n),
            .statistic = italic("Q") + fmt::format("({}) = {}", degrees(df), decimal(q)),
            .plots = {{.name = "counts",
                       .title = wording.measure + ": yes and no",
                       .note = "The numbers count participants.",
                       .content = labelled}}};
  }
};

CountsPlot yes_and_no(const Sample& sample, const std::string& measure) {
  CountsPlot plot{.categories = {"Yes (1)", "No (0)"}};
  for (const std::string& level : sample.within.front().levels) plot.bars.push_back({.label = level, .counts = {0, 0}});
  for (const Unit& unit : sample.units) {
    for (std::size_t place = 0; const double value : unit.members.empty() ? unit.values : unit.members) {
      if (value != 0 && value != 1)
        throw Refusal{
            fmt::format(R"("{}" has {}, but Cochran's test takes only 0 and 1. Correct it, or use --test friedman.)",
                        measure, value)};
      ++plot.bars[place++ % plot.bars.size()].counts[value == 1 ? 0 : 1];
    }
  }
  return plot;
}

/// Cochran's (1950) Q = (k − 1) Σ (level's total − their mean)² / Σ (value − its unit's mean)², and McNemar's exact
/// test of each two levels. A team's value is its share of 1s, and a team counts for the level in which that is higher.
/// With two levels, the exact test checks Q.
Result<Results> cochran(const Sample& sample, const Request& request) {
  CochranQ numbers{.n = sample.units.size(), .people = yes_and_no(sample, request.dv)};
  const std::vector<LevelValues> levels = by_level(sample);
  std::vector<double> totals;
  totals.reserve(levels.size());
  for (const LevelValues& level : levels)
    totals.push_back(Moments{level.values}.mean() * static_cast<double>(numbers.n));
  double within_units = 0;
  for (const Unit& unit : sample.units) within_units += Moments{unit.values}.sum_of_squares;
  if (within_units == 0)
    return Refusal{fmt::format(R"(No one's "{}" differs between levels, so there is nothing to test.)", request.dv)};
  numbers.df = static_cast<double>(levels.size() - 1);
  numbers.q = numbers.df * Moments{totals}.sum_of_squares / within_units;

  std::vector<Comparison> pairs = each_pair(levels.size(), [&](std::size_t a, std::size_t b) {
    McNemar test{.n = numbers.n};
    for (const Unit& unit : sample.units) {
      if (unit.values[a] != unit.values[b]) ++(unit.values[a] > unit.values[b] ? test.only_a : test.only_b);
    }
    Comparison pair{.a = levels[a].level, .b = levels[b].level, .numbers = test};
    if (test.only_a + test.only_b > 0)
      pair.p = sign_test_p(static_cast<double>(test.only_a), static_cast<double>(test.only_b));
    return pair;
  });
  Overall overall{.numbers = numbers, .p = chi2_upper_tail(numbers.q, numbers.df)};
  if (levels.size() == 2) overall.check = {.by = "by the exact McNemar test", .p = pairs.front().p};
  return Results{.overall = std::move(overall), .comparisons = std::move(pairs)};
}

constexpr std::string_view cochran_in_r = R"r(
cochran_test <- function(data, adjust, ...) {
  wide <- do.call(cbind, split(data$y, data$f1))
  df <- ncol(wide) - 1
  q <- df * sum((colSums(wide) - mean(colSums(wide)))^2) / sum((wide - rowMeans(wide))^2)
  pairs <- each_pair(data, adjust, function(a, b) {
    only <- c(sum(wide[, a] > wide[, b]), sum(wide[, a] < wide[, b]))
    data.frame(only_a = only[1], only_b = only[2], p = if (sum(only) > 0) binom.test(only)$p.value else NA)
  })
  list(cochran = data.frame(n = nrow(wide), q, df, p = pchisq(q, df, lower.tail = FALSE), p_check = if (df == 1) pairs$p else NA),
       mcnemar = pairs)
}
)r";

}  // namespace

constinit const Test cochran_test{
    .name = "cochran",
    .designs = one_within_factor,
    .run = cochran,
    .method =
        [](const Usage& usage) { return "Cochran’s " + italic("Q") + " test" + usage.then("exact McNemar tests"); },
    .r = {.code = cochran_in_r},
    .compares_pairs = true,
    .for_between = &kruskal_test,
};

}  // namespace tandem::analysis
