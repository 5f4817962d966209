#pragma once

#include <optional>
#include <vector>

#include "analysis/results.hpp"
#include "support/statistical_tests.hpp"

namespace tandem::analysis {

struct PairedValues {
  std::vector<double> x;
  std::vector<double> y;
  std::vector<std::size_t> ends;  ///< Of each unit's pairs.
};

struct Correlation {
  double r = 0;
  double p = 0;
  std::optional<double> df;  ///< With the next, Pearson's only.
  std::optional<Interval> ci;
  std::optional<Check> check;
};

/// As R's `cor.test`, of three or more pairs. Empty if either side never varies. One outlier can make Pearson's
/// significant, so Spearman's checks it.
std::optional<Correlation> correlation(const PairedValues& values, CorrelationMethod method);

/// Pearson's r once each unit's means are taken away. It assumes one slope for all units, and is checked by a t test
/// of their sums of products, which does not.
std::optional<Correlation> repeated_correlation(PairedValues values);

}  // namespace tandem::analysis
