#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "analysis/results.hpp"

namespace tandem::reports {

/// The stretch of a measure that a plot shows.
struct ValueAxis {
  double low = 0;
  double high = 1;
  double step = 1;  ///< 1, 2 or 5 times a power of ten.

  /// The multiples of the step that are on it, rising.
  std::vector<double> ticks() const;
  /// "0.25", or "2.5×10⁻⁷" where there would be a run of zeros.
  std::string label(double tick) const;
};

/// A rating shows the whole of its `range`, and a share all of 0 to 1. Any other axis shows the values and the `marks`,
/// such as the ends of intervals, but goes below zero only if a value does. Whole numbers get whole ticks.
ValueAxis axis_for(std::span<const double> values, std::span<const double> marks,
                   std::optional<analysis::Interval> range);

}  // namespace tandem::reports
