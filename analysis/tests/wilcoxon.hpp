#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "analysis/results.hpp"
#include "analysis/table/sample.hpp"

namespace tandem::analysis {

struct SignedRank {
  std::size_t n = 0;  ///< Counts those whose difference is zero.
  double v = 0;
  bool exact = false;  ///< Otherwise p is from the normal approximation.
  bool one_sample = false;
  std::optional<double> rank_biserial;
  std::optional<Interval> rank_biserial_ci;

  ResultRow row() const;
  Lead lead() const { return {.size = rank_biserial.value_or(0), .of_ranks = true}; }
  static PairMethod method();
  PairWords words() const;
};

struct MannWhitney {
  std::size_t n_a = 0;
  std::size_t n_b = 0;
  double u = 0;
  bool exact = false;
  double rank_biserial = 0;
  std::optional<Interval> rank_biserial_ci;

  ResultRow row() const;
  Lead lead() const { return {.size = rank_biserial, .of_ranks = true}; }
  static PairMethod method();
  PairWords words() const;
};

/// Compares each two levels of the sample's one factor on their values alone, as R 4.4's wilcox.test does: by
/// Wilcoxon's (1945) signed ranks if it is within, and by Mann and Whitney's (1947) U if it is between. The p is exact
/// for fewer than 50 values with no ties or zero differences, and otherwise normal, corrected for ties and continuity.
/// Leaves `p_adjusted` to the caller.
std::vector<Comparison> wilcoxon_tests(const Sample& sample);

}  // namespace tandem::analysis
