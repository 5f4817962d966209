#pragma once

#include <string_view>
#include <vector>

#include "bench/calibration/false_positives.hpp"

namespace tandem::calibration {

/// An analysis that needs options, on a table with a row for each person and condition. Its columns are `id`, `team`,
/// the factors, the value `y`, `yes` for whether that is above its median, and `x`, which is like `y` but unrelated.
struct RowAnalysis {
  std::string_view name;
  Design design;
  /// Of `tandem analyze`, with spaces between them. Without a model, they are about `y` by team. MEAN and MEDIAN stand
  /// for those of all teams' means of `y`, and GAP for the true difference between the two levels of A.
  std::string_view options;
  std::vector<Shape> suits{shapes.begin(), shapes.end()};
  double effect = 0;  ///< Of A. Equivalence is wrongly found when there is one.
  /// It tests a mean against a number. A small sample that misses a long tail misleads any such test, so its figures
  /// for skewed values are given but not held to the limit.
  bool trusts_tails = false;
};

std::vector<RowAnalysis> row_analyses();

/// A family of contrasts counts if any is significant, without waiting for its effect. With `--bayes` only a factor
/// above 3 counts, and with `--equivalence` only that.
FalsePositives false_positives(const Scenario& scenario, const RowAnalysis& one, int studies);

/// How often the interval of the intraclass correlation holds the true one, where A is the judge.
Tallies agreement_coverage(const Scenario& scenario, int studies);

}  // namespace tandem::calibration
