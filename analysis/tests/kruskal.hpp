#pragma once

#include "analysis/results.hpp"
#include "analysis/table/sample.hpp"

namespace tandem::analysis {

/// Kruskal and Wallis's (1952) test of the sample's one between factor, and Dunn's (1964) of each two groups. With
/// all n values ranked together, and s² the variance of those ranks, which allows for ties:
///
///     χ² = Σ n_j (mean rank_j - (n + 1)/2)² / s², and ε² = χ² / (n - 1)
///     z = (mean rank_a - mean rank_b) / √(s² (1/n_a + 1/n_b))
///
/// Some values must differ. With two groups, Mann and Whitney's test checks both. Leaves `p_adjusted` to the caller.
Results kruskal(const Sample& sample);

}  // namespace tandem::analysis
