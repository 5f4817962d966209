#pragma once

#include <string>
#include <vector>

#include "analysis/results.hpp"
#include "analysis/table/sample.hpp"
#include "analysis/test.hpp"
#include "support/result.hpp"

namespace tandem::analysis {

/// Every main effect and interaction, with type III sums of squares, as R's afex::aov_ez gives them. Each factor must
/// have two levels. Refuses a design with an empty between cell or no error term. In generalised η² (Olejnik
/// and Algina 2003), the effects of the `observed` factors count as variance that no experimenter added.
Result<std::vector<Effect>> anova(const Sample& sample, const std::vector<std::string>& observed = {});

/// "a repeated-measures ANOVA"
Text kind_of_anova(const Usage& usage);

}  // namespace tandem::analysis
