#pragma once

#include <optional>
#include <span>

#include "analysis/results.hpp"

namespace tandem::analysis {

/// The Shapiro-Wilk test of normality, by the approximations of Royston (1995), algorithm AS R94. They hold for 3 to
/// 5,000 values that are not all equal.
std::optional<Normality> shapiro_wilk(std::span<const double> sorted);

}  // namespace tandem::analysis
