#pragma once

#include <cstddef>
#include <vector>

#include "analysis/results.hpp"

namespace tandem::analysis {

/// `compare(a, b)` for each two of so many levels, `a` the earlier.
std::vector<Comparison> each_pair(std::size_t levels, const auto& compare) {
  std::vector<Comparison> comparisons;
  for (std::size_t a = 0; a < levels; ++a) {
    for (std::size_t b = a + 1; b < levels; ++b) comparisons.push_back(compare(a, b));
  }
  return comparisons;
}

}  // namespace tandem::analysis
