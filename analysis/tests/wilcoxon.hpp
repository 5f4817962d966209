#pragma once

#include <vector>

#include "analysis/results.hpp"
#include "analysis/table/sample.hpp"

namespace tandem::analysis {

/// Compares each two levels of the sample's one factor on their values alone, as R 4.4's wilcox.test does: by
/// Wilcoxon's (1945) signed ranks if it is within, and by Mann and Whitney's (1947) U if it is between. The p is exact
/// for fewer than 50 values with no ties or zero differences, and otherwise normal, corrected for ties and continuity.
/// Leaves `p_adjusted` to the caller.
std::vector<Comparison> wilcoxon_tests(const Sample& sample);

}  // namespace tandem::analysis
