#pragma once

#include "analysis/results.hpp"
#include "analysis/table/sample.hpp"

namespace tandem::analysis {

/// Quartiles interpolate linearly (Hyndman and Fan's type 7), and the interval is mean ± t(.975, n - 1) sd / √n.
/// There must be a value.
Descriptives describe(LevelValues level);

}  // namespace tandem::analysis
