#pragma once

#include <span>
#include <vector>

#include "analysis/results.hpp"
#include "analysis/table/sample.hpp"
#include "support/result.hpp"

namespace tandem::analysis {

/// Φ⁻¹((rank − ½) / N) for each of N values. Neighbours up to `tolerance` apart are tied.
std::vector<double> normal_scores(std::span<const double> values, double tolerance = 0);

/// The inverse normal transform: `anova` of the normal scores of all the sample's values, and any contrasts of those.
/// Throws what that refuses.
Results inverse_normal_anova(Sample sample, const std::vector<Compared>& compare);

}  // namespace tandem::analysis
