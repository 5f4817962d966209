#pragma once

#include <vector>

#include "analysis/results.hpp"
#include "analysis/table/sample.hpp"

namespace tandem::analysis {

/// As emmeans gives them for afex's multivariate model. Weights w_g on the within cells of group g have the variance
/// Σ w_g'Sw_g / n_g, with S the covariance pooled over groups. With several groups, Welch's test checks each pair.
/// The sample must be one that `anova` takes.
std::vector<ContrastFamily> anova_contrasts(const Sample& sample, const std::vector<Compared>& compare,
                                            MeansScale scale);

/// The error mean squares between units, and of all within terms together.
struct ErrorStrata {
  double between = 0;
  double between_df = 0;
  double within = 0;
  double within_df = 0;
};

ErrorStrata error_strata(const Sample& sample);

/// Of a sample that was aligned and ranked for these factors, as ARTool's `art.con` gives them with a random intercept
/// for each unit (Elkin, Kay, Higgins and Wobbrock 2021).
std::vector<ContrastFamily> aligned_rank_contrasts(const Sample& ranks, const Compared& compared);

}  // namespace tandem::analysis
