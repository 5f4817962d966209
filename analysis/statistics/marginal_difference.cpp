#include "analysis/statistics/marginal_difference.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "analysis/numerics/moments.hpp"
#include "analysis/statistics/effect_intervals.hpp"

namespace tandem::analysis {
namespace {

/// For each cell of these factors. They give the difference between the levels of the named one, or else the mean.
std::vector<double> marginal_weights(const std::vector<Factor>& factors, std::string_view name) {
  std::vector<double> weights{1};
  for (const Factor& factor : factors) {
    std::vector<double> own(factor.levels.size(), 1 / static_cast<double>(factor.levels.size()));
    if (factor.name == name) own = {1, -1};
    std::vector<double> crossed;
    for (const double outer : weights) {
      for (const double inner : own) crossed.push_back(outer * inner);
    }
    weights = std::move(crossed);
  }
  return weights;
}

}  // namespace

std::optional<MarginalDifference> marginal_difference(const Sample& sample, std::string_view factor) {
  std::vector<Factor> factors = sample.within;
  factors.insert(factors.end(), sample.between.begin(), sample.between.end());
  const auto own = std::ranges::find(factors, factor, &Factor::name);
  if (own == factors.end() || own->levels.size() != 2) return std::nullopt;

  const std::vector<double> of_cells = marginal_weights(sample.within, factor);
  const std::vector<double> of_groups = marginal_weights(sample.between, factor);
  std::vector<std::vector<double>> groups(of_groups.size());
  for (const Unit& unit : sample.units) {
    groups[unit.group].push_back(std::inner_product(of_cells.begin(), of_cells.end(), unit.values.begin(), 0.0));
  }
  double size = 0;
  double squares = 0;
  double spread = 0;
  for (std::size_t group = 0; group < groups.size(); ++group) {
    if (groups[group].empty()) return std::nullopt;
    std::ranges::sort(groups[group]);  // So that the order of the rows cannot change a last digit.
    const Moments found{groups[group]};
    size += of_groups[group] * found.mean();
    squares += found.sum_of_squares;
    spread += std::pow(of_groups[group], 2) / found.n;
  }
  if (squares == 0) return std::nullopt;
  const auto df = static_cast<double>(sample.units.size() - groups.size());
  return MarginalDifference{.a = own->levels[0],
                            .b = own->levels[1],
                            .size = size,
                            .ci = t_interval(size, std::sqrt(squares / df * spread), df)};
}

}  // namespace tandem::analysis
