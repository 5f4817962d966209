#pragma once

#include <vector>

#include "analysis/results.hpp"
#include "analysis/table/sample.hpp"
#include "support/result.hpp"

namespace tandem::analysis {

/// The aligned rank transform (Wobbrock, Findlater, Gergle and Higgins 2011), as R's ARTool does it. For each effect,
/// every value becomes its distance from its cell's mean plus that effect's estimate; those are ranked, and only that
/// effect is read from their ANOVA. It finds effects that are not there in skewed or discrete data (Tsandilas and
/// Casiez 2024), so the ANOVA of normal scores checks each. Refuses what `anova` does, and a sample in which one
/// value is more than half of all.
Result<std::vector<Effect>> aligned_rank_anova(const Sample& sample);

}  // namespace tandem::analysis
