#include "analysis/tests/aligned_ranks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstddef>

#include "analysis/numerics/ranks.hpp"
#include "analysis/numerics/ties.hpp"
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

}  // namespace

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
    const Check check{.by = Check::By::normal_scores, .p = effect.strictest_p()};
    effect = anova(ranked)->at(index);
    effect.check = check;
    effect.eta2_generalized.reset();
    effect.sphericity.reset();
    effect.of = Transform::aligned_ranks;
  }
  return effects;
}

}  // namespace tandem::analysis
