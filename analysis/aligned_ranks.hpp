#pragma once

#include <vector>

#include "analysis/results.hpp"
#include "analysis/sample.hpp"
#include "support/result.hpp"

namespace tandem::analysis {

/// The aligned rank transform (Wobbrock, Findlater, Gergle and Higgins 2011), as R's ARTool does it. For each effect,
/// every value becomes its distance from its cell's mean plus that effect's estimate; those are ranked, and only that
/// effect is read from their ANOVA. Refuses what `anova` does.
Result<std::vector<Effect>> aligned_rank_anova(const Sample& sample);

}  // namespace tandem::analysis
