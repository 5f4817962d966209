#pragma once

#include "analysis/results.hpp"
#include "analysis/table/sample.hpp"

namespace tandem::analysis {

/// Friedman's test of the sample's one within factor, and Conover's of each two levels (Conover 1999, section 5.8).
/// With each of the n units' k values ranked, R the levels' rank sums and A the sum of all squared ranks:
///
///     χ² = (k - 1) Σ(R - n(k + 1)/2)² / (A - nk(k + 1)²/4), and Kendall's W = χ² / (n(k - 1))
///     t = (R_a - R_b) / √(2(nA - ΣR²) / df), with df = (n - 1)(k - 1); undefined if everyone ranks alike
///
/// Some unit's values must differ. With two levels, the exact sign test checks both. Leaves `p_adjusted` to the caller.
Results friedman(const Sample& sample);

}  // namespace tandem::analysis
