#include "analysis/statistics/anova_contrasts.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <numeric>
#include <span>

#include "analysis/numerics/moments.hpp"
#include "analysis/statistics/contrasts.hpp"

namespace tandem::analysis {
namespace {

/// A sample as the means of its groups and what is left of each value.
class GroupMeans {
 public:
  explicit GroupMeans(const Sample& sample)
      : factors_{sample.between},
        cells_{cell_count(sample.within)},
        origin_{sample.units.front().values.front()},
        residuals_(cell_count(sample.between)),
        means_(residuals_.size() * cells_) {
    factors_.insert(factors_.end(), sample.within.begin(), sample.within.end());
    for (const Unit& unit : sample.units) {
      for (const double value : unit.values) residuals_[unit.group].push_back(value - origin_);
    }
    for (std::size_t group = 0; group < groups(); ++group) {
      const std::span<double> means = std::span{means_}.subspan(group * cells_, cells_);
      std::vector<double>& own = residuals_[group];
      for (std::size_t place = 0; place < own.size(); ++place) means[place % cells_] += own[place] / size(group);
      for (std::size_t place = 0; place < own.size(); ++place) own[place] -= means[place % cells_];
    }
  }

  const std::vector<Factor>& factors() const { return factors_; }
  std::size_t groups() const { return residuals_.size(); }
  double size(std::size_t group) const {
    return static_cast<double>(residuals_[group].size()) / static_cast<double>(cells_);
  }
  std::span<const double> part_of(const std::vector<double>& weights, std::size_t group) const {
    return std::span{weights}.subspan(group * cells_, cells_);
  }

  double value_of(const std::vector<double>& weights, bool is_difference) const {
    return std::inner_product(weights.begin(), weights.end(), means_.begin(), 0.0) + (is_difference ? 0 : origin_);
  }

  /// Of the weighted sums of a group's residuals.
  double sum_of_squares(std::size_t group, std::span<const double> weights) const {
    double sum = 0;
    for (auto unit = residuals_[group].begin(); unit != residuals_[group].end(); unit += std::ssize(weights))
      sum += std::pow(std::inner_product(weights.begin(), weights.end(), unit, 0.0), 2);
    return sum;
  }

  double pooled_sum_of_squares(std::span<const double> weights) const {
    double sum = 0;
    for (std::size_t group = 0; group < groups(); ++group) sum += sum_of_squares(group, weights);
    return sum;
  }

  double total_sum_of_squares() const {
    double sum = 0;
    for (const std::vector<double>& own : residuals_)
      sum = std::inner_product(own.begin(), own.end(), own.begin(), sum);
    return sum;
  }

 private:
  std::vector<Factor> factors_;
  std::size_t cells_;
  double origin_;
  std::vector<std::vector<double>> residuals_;  ///< By group, then unit and cell.
  std::vector<double> means_;                   ///< By group and cell.
};

bool is_weightless(std::span<const double> weights) {
  return std::ranges::all_of(weights, [](double weight) { return weight == 0; });
}

std::optional<Check> check_by_own_variances(const GroupMeans& sample, const std::vector<double>& weights,
                                            double value) {
  if (sample.groups() == 1) return std::nullopt;
  double variance = 0;
  double of_df = 0;
  for (std::size_t group = 0; group < sample.groups(); ++group) {
    const double n = sample.size(group);
    if (is_weightless(sample.part_of(weights, group))) continue;
    if (n < 2) return std::nullopt;
    const double own = sample.sum_of_squares(group, sample.part_of(weights, group)) / (n * (n - 1));
    variance += own;
    of_df += own * own / (n - 1);
  }
  if (of_df == 0) return std::nullopt;
  return Check{.by = by_separate_variances,
               .p = Estimate{.value = value, .se = std::sqrt(variance), .df = variance * variance / of_df}.p()};
}

}  // namespace

std::vector<ContrastFamily> anova_contrasts(const Sample& sample, const std::vector<Compared>& compare,
                                            MeansScale scale) {
  std::vector<ContrastFamily> families;
  if (compare.empty()) return families;
  const GroupMeans means{sample};
  const auto df = static_cast<double>(sample.units.size() - means.groups());
  const double rounding = rounding_error(sample);
  const Estimator estimator = [&](const CellLevels& cell, const CellLevels* minus) {
    const std::vector<double> weights = cell_weights(means.factors(), cell, minus);
    double variance = 0;
    for (std::size_t group = 0; group < means.groups(); ++group) {
      const std::span<const double> own = means.part_of(weights, group);
      if (!is_weightless(own)) variance += means.pooled_sum_of_squares(own) / (df * means.size(group));
    }
    const double value = means.value_of(weights, minus != nullptr);
    return Estimate{.value = value,
                    .se = std::sqrt(variance) > rounding ? std::sqrt(variance) : 0,
                    .df = df,
                    .check = minus == nullptr ? std::nullopt : check_by_own_variances(means, weights, value)};
  };
  for (const Compared& compared : compare)
    std::ranges::move(contrast_families(means.factors(), compared, scale, estimator), std::back_inserter(families));
  return families;
}

ErrorStrata error_strata(const Sample& sample) {
  const GroupMeans means{sample};
  const std::size_t cells = cell_count(sample.within);
  const auto df = static_cast<double>(sample.units.size() - means.groups());
  const double between = means.pooled_sum_of_squares(std::vector<double>(cells, 1)) / static_cast<double>(cells);
  const double within_df = df * static_cast<double>(cells - 1);
  return {.between = between / df,
          .between_df = df,
          .within = cells == 1 ? 0 : std::max(0.0, means.total_sum_of_squares() - between) / within_df,
          .within_df = within_df};
}

std::vector<ContrastFamily> aligned_rank_contrasts(const Sample& ranks, const Compared& compared) {
  const GroupMeans means{ranks};
  ErrorStrata errors = error_strata(ranks);
  if (errors.between < errors.within) {  // The units' variance is estimated at 0.
    errors.between = errors.within = ((errors.between * errors.between_df) + (errors.within * errors.within_df)) /
                                     (errors.between_df + errors.within_df);
  }
  const Estimator estimator = [&](const CellLevels& cell, const CellLevels* minus) {
    const std::vector<double> weights = cell_weights(means.factors(), cell, minus);
    double between = 0;
    double within = 0;
    for (std::size_t group = 0; group < means.groups(); ++group) {
      const Moments own{means.part_of(weights, group)};
      between += errors.between * own.n * own.mean() * own.mean() / means.size(group);
      within += errors.within * own.sum_of_squares / means.size(group);
    }
    const double of_df =
        (between * between / errors.between_df) + (within > 0 ? within * within / errors.within_df : 0);
    return Estimate{.value = means.value_of(weights, minus != nullptr),
                    .se = std::sqrt(between + within),
                    .df = of_df > 0 ? std::pow(between + within, 2) / of_df : errors.between_df};
  };
  return contrast_families(means.factors(), compared, MeansScale::aligned_ranks, estimator);
}

}  // namespace tandem::analysis
