#pragma once

#include <vector>

#include "analysis/results.hpp"
#include "analysis/table/sample.hpp"

namespace tandem::analysis {

/// Compares each two levels of the sample's one factor on their values alone: by a paired t test if it is within,
/// and by Welch's if it is between. Leaves `p_adjusted` to the caller.
std::vector<Comparison> t_tests(const Sample& sample);

}  // namespace tandem::analysis
