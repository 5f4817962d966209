#pragma once

#include <cstddef>
#include <vector>

#include "analysis/results.hpp"
#include "analysis/table/sample.hpp"

namespace tandem::analysis {

/// `compare(a, b)` for each two of so many levels, `a` the earlier.
std::vector<Comparison> each_pair(std::size_t levels, const auto& compare) {
  std::vector<Comparison> comparisons;
  for (std::size_t a = 0; a < levels; ++a) {
    for (std::size_t b = a + 1; b < levels; ++b) comparisons.push_back(compare(a, b));
  }
  return comparisons;
}

/// `compare(level)` for each level.
std::vector<Comparison> each_level(const std::vector<LevelValues>& levels, const auto& compare) {
  std::vector<Comparison> comparisons;
  comparisons.reserve(levels.size());
  for (const LevelValues& level : levels) comparisons.push_back(compare(level));
  return comparisons;
}

}  // namespace tandem::analysis
