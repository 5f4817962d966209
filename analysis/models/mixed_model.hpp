#pragma once

#include "analysis/results.hpp"
#include "analysis/table/sample.hpp"
#include "support/result.hpp"

namespace tandem::analysis {

/// Fits y ~ level + (1|team) + (1|team:level) + (1|participant) to the sample's one within factor by REML, and tests
/// the factor and each two of its levels with Satterthwaite's degrees of freedom, as R's lmerTest does (Kuznetsova,
/// Brockhoff and Christensen 2017). A level with no value is left out. Refuses data that cannot tell the four
/// variances apart, or leave no residual one. Leaves `p_adjusted` to the caller.
Result<Results> mixed_model(const Sample& sample);

}  // namespace tandem::analysis
