#pragma once

#include <optional>
#include <vector>

#include "analysis/request.hpp"

namespace tandem::analysis {

/// Adjusts a family of m p values, counting only those that are defined. Bonferroni multiplies each by m. Holm (1979)
/// multiplies the smallest by m, the next by m - 1 and so on, and keeps their order. Neither exceeds 1.
std::vector<std::optional<double>> adjusted(std::vector<std::optional<double>> family, Adjustment adjustment);

}  // namespace tandem::analysis
