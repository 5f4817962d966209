#pragma once

#include <optional>
#include <vector>

#include "analysis/request.hpp"
#include "analysis/results.hpp"

namespace tandem::analysis {

/// Adjusts a family of m p values, counting only those that are defined. Bonferroni multiplies each by m. Holm (1979)
/// multiplies the smallest by m, the next by m - 1 and so on, and keeps their order. Neither exceeds 1.
std::vector<std::optional<double>> adjusted(std::vector<std::optional<double>> family, Adjustment adjustment);

/// Fills in each pair's `p_adjusted`. Their checks are a family too, in which a pair that needs none stands for itself,
/// and so are their tests of equivalence. Tukey's adjustment needs every pair of some means.
void adjust_pairs(std::vector<Comparison>& pairs, Adjustment adjustment);

}  // namespace tandem::analysis
