#pragma once

#include <array>
#include <functional>

// Smooth functions of three variables that change on a scale of about 1. Derivatives are central differences.

namespace tandem::analysis {

using Point = std::array<double, 3>;
using Surface = std::function<long double(const Point&)>;

/// The distance either side of a point at which slopes are taken.
constexpr double difference_step = 4e-4;

/// A local minimum near `start`, by Newton's method, or the first point that has a coordinate beyond ±`limit`.
Point minimum_of(const Surface& surface, Point start, double limit);

/// Three vectors v whose Σvv' is the inverse of the Hessian. A direction in which the surface is flat gives zeros.
std::array<Point, 3> inverse_hessian_roots(const Surface& surface, const Point& at);

}  // namespace tandem::analysis
