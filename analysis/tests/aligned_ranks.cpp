#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstddef>

#include "analysis/numerics/ranks.hpp"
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
  std::vector<double> aligned_for(const Effect& effect) const {
    FactorSet own = 0;
    for (std::size_t factor = 0; factor < factors_.size(); ++factor) {
      if (std::ranges::count(effect.factors, factors_[factor].name) > 0) own |= 1U << factor;
    }
    std::vector<double> aligned = values_;
    add_means(aligned, (1U << factors_.size()) - 1, -1);
    for (FactorSet subset = 0; subset <= own; ++subset) {
      if ((subset & own) == subset) add_means(aligned, subset, std::popcount(own ^ subset) % 2 == 0 ? 1 : -1);
    }
    return aligned;
  }

 private:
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

/// The aligned rank transform (Wobbrock, Findlater, Gergle and Higgins 2011), as R's ARTool does it. For each effect,
/// every value becomes its distance from its cell's mean plus that effect's estimate; those are ranked, and only that
/// effect is read from their ANOVA. It finds effects that are not there in skewed or discrete data (Tsandilas and
/// Casiez 2024), so the ANOVA of normal scores checks each. Refuses what `anova` does, and a sample in which one
/// value is more than half of all.
Result<std::vector<Effect>> aligned_rank_anova(const Sample& sample) {
  if (const auto refusal = mostly_one_value(sample)) return *refusal;
  auto effects = inverse_normal_anova(sample);
  if (!effects) return effects;
  const Layout layout{sample};
  const double tolerance = tie_tolerance(sample);  // Aligning rounds too, and must not break a tie.
  Sample ranked = sample;
  for (std::size_t index = 0; index < effects->size(); ++index) {
    Effect& effect = (*effects)[index];
    const std::vector<double> ranks = ranks_of(layout.aligned_for(effect), tolerance);
    for (auto rank = ranks.begin(); Unit& unit : ranked.units) {
      for (double& value : unit.values) value = *rank++;
    }
    const Check check{.by = "by the ANOVA of normal scores", .p = effect.strictest_p()};
    effect = anova(ranked)->at(index);
    effect.check = check;
    effect.eta2_generalized.reset();
    effect.sphericity.reset();
    effect.of = {.test = "art",
                 .in_sentence = " after the aligned rank transform",
                 .in_title = " of aligned ranks",
                 .aligned = true};
  }
  return effects;
}

constexpr std::string_view art_in_r = R"r(
# The aligned rank transform (Wobbrock, Findlater, Gergle and Higgins 2011).
art_test <- function(data, within, between, ...) {
  mean_over <- function(factors) do.call(ave, c(list(data$y), unname(data[factors])))
  checks <- int_test(data, within, between, NULL)$int
  list(art = do.call(rbind, Map(function(effect, p_check) {
    own <- strsplit(effect, ":")[[1]]
    aligned <- data$y - mean_over(c(within, between))
    for (size in 0:length(own)) {
      for (subset in combn(own, size, simplify = FALSE)) aligned <- aligned + (-1)^(length(own) - size) * mean_over(subset)
    }
    data$y <- rank(exact_ties(aligned, tie_tolerance(data$y)))
    rows <- anova_rows(data, within, between)
    data.frame(rows[rows$effect == effect, c("effect", "n", "f", "df1", "df2", "p", "eta2_partial")], p_check)
  }, checks$effect, strictest_p(checks))))
}
)r";

}  // namespace

constinit const Test art_test{
    .name = "art",
    .designs = factorial_designs,
    .run = [](const Sample& sample, const Request&) { return results_with(aligned_rank_anova(sample)); },
    .method = [](const Usage& usage) { return kind_of_anova(usage) + " of aligned ranks (ART)"; },
    .r = {.code = art_in_r},
    .of_ranks = true,
    .takes_all_factors = true,
    .for_within = &wilcoxon_test,
    .for_between = &wilcoxon_test,
};

}  // namespace tandem::analysis
