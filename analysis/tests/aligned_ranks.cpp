#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstddef>

#include "analysis/numerics/distributions.hpp"
#include "analysis/numerics/ranks.hpp"
#include "analysis/request.hpp"
#include "analysis/statistics/anova_contrasts.hpp"
#include "analysis/statistics/ties.hpp"
#include "analysis/test.hpp"
#include "analysis/tests/anova.hpp"
#include "analysis/tests/inverse_normal.hpp"

namespace tandem::analysis {
namespace {

/// Some of the factors, a bit for each.
using FactorSet = unsigned;

/// The values in one row, each with its cell among the combinations of all factors, between before within.
class Layout {
 public:
  explicit Layout(const Sample& sample) : factors_{sample.between} {
    factors_.insert(factors_.end(), sample.within.begin(), sample.within.end());
    const double origin = sample.units.front().values.front();
    for (const Unit& unit : sample.units) {
      for (std::size_t cell = unit.group * unit.values.size(); const double value : unit.values) {
        values_.push_back(value - origin);
        cells_.push_back(cell++);
      }
    }
  }

  /// An effect's estimate adds and subtracts, by turns, the means over each subset of its factors.
  std::vector<double> aligned_for_effect(const Term& factors) const {
    const FactorSet own = set_of(factors);
    std::vector<double> aligned = residuals();
    for (FactorSet subset = 0; subset <= own; ++subset) {
      if ((subset & own) == subset) add_means(aligned, subset, std::popcount(own ^ subset) % 2 == 0 ? 1 : -1);
    }
    return aligned;
  }

  /// As for the main effect of one factor whose levels are their cells.
  std::vector<double> aligned_for_cells(const Term& factors) const {
    std::vector<double> aligned = residuals();
    add_means(aligned, set_of(factors), 1);
    return aligned;
  }

 private:
  FactorSet set_of(const Term& names) const {
    FactorSet set = 0;
    for (std::size_t factor = 0; factor < factors_.size(); ++factor) {
      if (std::ranges::count(names, factors_[factor].name) > 0) set |= 1U << factor;
    }
    return set;
  }

  std::vector<double> residuals() const {
    std::vector<double> left = values_;
    add_means(left, (1U << factors_.size()) - 1, -1);
    return left;
  }

  /// The cell with the same levels of the kept factors, and the first level of the others.
  std::size_t margin_of(std::size_t cell, FactorSet kept) const {
    std::size_t margin = 0;
    for (std::size_t factor = factors_.size(), stride = 1; factor-- > 0;) {
      const std::size_t levels = factors_[factor].levels.size();
      if ((kept & (1U << factor)) != 0) margin += cell / stride % levels * stride;
      stride *= levels;
    }
    return margin;
  }

  /// Adds to each the mean of the values that share its levels of the kept factors.
  void add_means(std::vector<double>& aligned, FactorSet kept, double sign) const {
    std::vector<std::size_t> margins(cell_count(factors_));
    for (std::size_t cell = 0; cell < margins.size(); ++cell) margins[cell] = margin_of(cell, kept);
    std::vector<long double> sums(margins.size());
    std::vector<long double> counts(margins.size());
    for (std::size_t index = 0; index < values_.size(); ++index) {
      sums[margins[cells_[index]]] += values_[index];
      counts[margins[cells_[index]]] += 1;
    }
    for (std::size_t index = 0; index < values_.size(); ++index) {
      const std::size_t margin = margins[cells_[index]];
      aligned[index] += sign * static_cast<double>(sums[margin] / counts[margin]);
    }
  }

  std::vector<Factor> factors_;
  std::vector<double> values_;
  std::vector<std::size_t> cells_;
};

/// Aligning subtracts a different mean from the ties in each cell, and ranks then blow those small gaps up.
std::optional<Refusal> mostly_one_value(const Sample& sample) {
  std::vector<double> values;
  for (const Unit& unit : sample.units) values.insert(values.end(), unit.values.begin(), unit.values.end());
  std::ranges::sort(values);
  const double middle = values[values.size() / 2];
  const std::size_t count = std::ranges::equal_range(values, middle).size();
  if (2 * count <= values.size()) return std::nullopt;
  return Refusal{
      fmt::format("{} of the {} values are {:g}. The aligned rank transform invents effects when more than half are "
                  "the same. Use --test int.",
                  count, values.size(), middle)};
}

constexpr std::string_view by_normal_scores = "by the ANOVA of normal scores";

/// As ARTool gives it with a random intercept for each unit.
std::optional<PooledTest> pooled_test(const Effect& effect, const Sample& ranks) {
  if (!effect.f) return std::nullopt;
  if (std::ranges::count(ranks.within, effect.factors.back(), &Factor::name) == 0)
    return PooledTest{.f = *effect.f, .df2 = effect.df2, .p = effect.p.value()};
  const ErrorStrata errors = error_strata(ranks);
  const double f = effect.sum_of_squares / effect.df1 / errors.within;
  return PooledTest{.f = f, .df2 = errors.within_df, .p = f_upper_tail(f, effect.df1, errors.within_df)};
}

/// The aligned rank transform (Wobbrock, Findlater, Gergle and Higgins 2011), as R's ARTool does it. For each effect,
/// every value becomes its distance from its cell's mean plus that effect's estimate; those are ranked, and only that
/// effect is read from their ANOVA. It finds effects that are not there in skewed or discrete data (Tsandilas and
/// Casiez 2024), so the ANOVA of normal scores checks each. Refuses what `anova` does, and a sample in which one
/// value is more than half of all.
Result<Results> aligned_rank_anova(const Sample& sample, const Request& request) {
  if (const auto refusal = mostly_one_value(sample)) return *refusal;
  Results results = inverse_normal_anova(sample, request.compare);
  const Layout layout{sample};
  const double tolerance = tie_tolerance(sample);  // Aligning rounds too, and must not break a tie.
  Sample ranked = sample;
  const auto rank = [&](const std::vector<double>& aligned) {
    const std::vector<double> ranks = ranks_of(aligned, tolerance);
    for (auto next = ranks.begin(); Unit& unit : ranked.units) {
      for (double& value : unit.values) value = *next++;
    }
  };
  for (std::size_t index = 0; Effect& effect : results.effects) {
    rank(layout.aligned_for_effect(effect.factors));
    const Check check{.by = by_normal_scores, .p = effect.strictest_p()};
    effect = anova(ranked)->at(index++);
    effect.check = check;
    effect.eta2_generalized.reset();
    effect.sphericity.reset();
    effect.of = {.test = "art",
                 .in_sentence = " after the aligned rank transform",
                 .in_title = " of aligned ranks",
                 .aligned = true};
    if (sample.within.size() > 1) effect.pooled = pooled_test(effect, ranked);
  }
  auto family = results.contrasts.begin();
  for (const Compared& compared : request.compare) {
    rank(layout.aligned_for_cells(compared.all()));
    for (ContrastFamily& own : aligned_rank_contrasts(ranked, compared)) {
      for (auto other = family->pairs.begin(); Comparison& pair : own.pairs) {
        if (pair.p) pair.check = {.by = by_normal_scores, .p = std::max(other->p, other->check.value_or(Check{}).p)};
        ++other;
      }
      *family++ = std::move(own);
    }
  }
  return results;
}

constexpr std::string_view art_in_r = R"r(
# The aligned rank transform (Wobbrock, Findlater, Gergle and Higgins 2011).
art_test <- function(data, within, between, compare = NULL, ...) {
  mean_over <- function(factors) do.call(ave, c(list(data$y), unname(data[factors])))
  ranked <- function(estimate) {
    transform(data, y = rank(exact_ties(y - mean_over(c(within, between)) + estimate, tie_tolerance(y))))
  }
  checks <- int_test(data, within, between, NULL, compare)
  tables <- list(art = do.call(rbind, Map(function(effect, p_check) {
    own <- strsplit(effect, ":")[[1]]
    estimate <- 0
    for (size in 0:length(own)) {
      for (subset in combn(own, size, simplify = FALSE)) estimate <- estimate + (-1)^(length(own) - size) * mean_over(subset)
    }
    rows <- anova_rows(ranked(estimate), within, between)
    data.frame(rows[rows$effect == effect, c("effect", "n", "f", "df1", "df2", "p", "eta2_partial")], p_check)
  }, checks$int$effect, strictest_p(checks$int))))
  if (is.null(compare)) return(tables)

  # ART-C (Elkin, Kay, Higgins and Wobbrock 2021), from the ranks' two error mean squares.
  estimates <- function(own, weights) {
    layout <- cell_layout(ranked(mean_over(unlist(own))), within, between)
    cells <- ncol(layout$y)
    means <- rowsum(layout$y, layout$group) / layout$n
    residuals <- layout$y - means[layout$group, , drop = FALSE]
    df <- sum(layout$n - 1) * c(1, max(cells - 1, 1e-9))
    squares <- c(cells * sum(rowMeans(residuals)^2), sum((residuals - rowMeans(residuals))^2))
    errors <- if (squares[1] / df[1] < squares[2] / df[2]) sum(squares) / sum(df) else squares / df
    do.call(rbind, lapply(weights, function(w) {
      w <- matrix(w, ncol = cells, byrow = TRUE)
      parts <- errors * c(sum(rowSums(w)^2 / (cells * layout$n)), sum((w - rowMeans(w))^2 / layout$n))
      data.frame(value = sum(w * means), se = sqrt(sum(parts)), df = sum(parts)^2 / sum(parts^2 / df))
    }))
  }
  pairs <- contrast_tables(data[c(between, within)], compare, estimates)$contrast
  pairs$p_check <- strictest_p(checks$contrast)
  c(tables, list(art_contrast = pairs[!names(pairs) %in% c("ci_low", "ci_high")]))
}
)r";

}  // namespace

constinit const Test art_test{
    .name = "art",
    .designs = factorial_designs,
    .run = aligned_rank_anova,
    .method = [](const Usage& usage) { return kind_of_anova(usage) + " of aligned ranks (ART)"; },
    .r = {.code = art_in_r},
    .options = "--compare",
    .of_ranks = true,
    .takes_all_factors = true,
    .for_within = &wilcoxon_test,
    .for_between = &wilcoxon_test,
};

}  // namespace tandem::analysis
