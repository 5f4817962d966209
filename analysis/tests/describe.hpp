#pragma once

#include <span>

#include "analysis/results.hpp"
#include "analysis/table/sample.hpp"

namespace tandem::analysis {

/// Interpolates linearly: Hyndman and Fan's type 7. There must be a value.
double quantile_of(std::span<const double> sorted, double probability);

/// The interval is mean ± t(.975, n - 1) sd / √n. There must be a value.
Descriptives describe(LevelValues level);

}  // namespace tandem::analysis
