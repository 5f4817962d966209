#pragma once

#include <span>

namespace tandem::analysis {

/// The size, mean and spread of some values. The mean is kept as an offset from the first value, so that what all
/// the values have in common, however large, costs no precision.
struct Moments {
  /// There must be a value.
  explicit Moments(std::span<const double> values) : n{static_cast<double>(values.size())}, origin{values.front()} {
    for (const double value : values) offset += value - origin;
    offset /= n;
    for (const double value : values) sum_of_squares += (value - origin - offset) * (value - origin - offset);
  }

  double mean() const { return origin + offset; }
  double mean_minus(const Moments& other) const { return (origin - other.origin) + (offset - other.offset); }
  /// Needs two values.
  double variance() const { return sum_of_squares / (n - 1); }

  double n;
  double origin;
  double offset = 0;
  double sum_of_squares = 0;  ///< About the mean.
};

}  // namespace tandem::analysis
