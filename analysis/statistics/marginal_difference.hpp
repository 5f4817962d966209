#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "analysis/results.hpp"
#include "analysis/table/sample.hpp"

namespace tandem::analysis {

struct MarginalDifference {
  std::string a;  ///< The earlier level.
  std::string b;
  double size = 0;  ///< a − b
  Interval ci;
};

/// The difference that an ANOVA tests for a factor of two levels, which counts each of its G groups equally:
/// Σ w m ± t(.975, N − G) √(MSE Σ w² / n), where m is a group's mean of its units' contrasts. So the interval excludes
/// 0 just when F is significant. Empty for any other factor, or if the ANOVA has an empty group or no error term.
std::optional<MarginalDifference> marginal_difference(const Sample& sample, std::string_view factor);

}  // namespace tandem::analysis
