#pragma once

#include <span>
#include <vector>

namespace tandem::analysis {

/// From 1, in the values' order. Ties get their mean rank; neighbours up to `tolerance` apart are tied.
std::vector<double> ranks_of(std::span<const double> values, double tolerance = 0);

/// Σ(rank - mean rank)², which is (n³ - n - Σ(t³ - t)) / 12 for ties of sizes t.
double rank_sum_of_squares(std::span<const double> ranks);

bool has_ties(std::span<const double> ranks);

}  // namespace tandem::analysis
