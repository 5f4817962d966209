#pragma once

#include <cstddef>
#include <vector>

#include "analysis/results.hpp"

namespace tandem::analysis {

/// Cronbach's alpha.
struct Reliability {
  std::size_t n = 0;
  std::size_t items = 0;
  double alpha = 0;
  Interval ci;

  std::vector<ResultRow> rows(const Overall& overall) const;
  OverallWords words(const Results& results, const Wording& wording) const;
};

}  // namespace tandem::analysis
