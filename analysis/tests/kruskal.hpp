#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "analysis/results.hpp"

namespace tandem::analysis {

struct Kruskal {
  std::size_t n = 0;
  double chi2 = 0;
  double df = 0;
  double epsilon2 = 0;

  /// ε² is the η² of the ranks. The search for its bounds is slow, so it waits until they are wanted.
  std::optional<Interval> epsilon2_ci() const;
  std::vector<ResultRow> rows(const Overall& overall) const;
  OverallWords words(const Results& results, const Wording& wording) const;
};

struct Dunn {
  std::size_t n_a = 0;
  std::size_t n_b = 0;
  double mean_rank_difference = 0;
  double z = 0;

  ResultRow row() const;
  Lead lead() const { return {.size = z, .of_ranks = true}; }
  static PairMethod method();
  PairWords words() const;
};

}  // namespace tandem::analysis
