#pragma once

#include <vector>

#include "analysis/results.hpp"
#include "analysis/sample.hpp"
#include "support/result.hpp"

namespace tandem::analysis {

/// Every main effect and interaction, with type III sums of squares, as R's afex::aov_ez gives them. Each factor must
/// have two levels. Refuses a design with an empty between cell or no error term.
Result<std::vector<Effect>> anova(const Sample& sample);

}  // namespace tandem::analysis
