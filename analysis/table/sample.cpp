#include "analysis/table/sample.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace tandem::analysis {

std::size_t cell_count(const std::vector<Factor>& factors) {
  std::size_t count = 1;
  for (const Factor& factor : factors) count *= factor.levels.size();
  return count;
}

std::vector<LevelValues> by_level(const Sample& sample) {
  const std::vector<Factor>& factors = sample.within.empty() ? sample.between : sample.within;
  const Factor factor = factors.empty() ? Factor{.levels = {"All"}} : factors.front();
  std::vector<LevelValues> levels;
  levels.reserve(factor.levels.size());
  for (const std::string& level : factor.levels) levels.push_back({.level = level});
  for (const Unit& unit : sample.units) {
    // With one factor, either the group or the cell is always 0.
    for (std::size_t cell = 0; cell < unit.values.size(); ++cell) {
      if (!std::isnan(unit.values[cell])) levels[unit.group + cell].values.push_back(unit.values[cell]);
    }
  }
  return levels;
}

double rounding_error(const Sample& sample) {
  double largest = 0;
  for (const Unit& unit : sample.units) {
    for (const double value : unit.values) largest = std::max(largest, std::abs(value));
  }
  return 4 * std::numeric_limits<double>::epsilon() * largest;
}

}  // namespace tandem::analysis
