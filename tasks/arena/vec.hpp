#pragma once

// A run must come out the same natively and in the browser, so the arena keeps to + - * / and sqrt, which IEEE 754
// defines exactly.

#include <cmath>

namespace tandem::arena {

/// In metres, with y downwards.
struct Vec {
  double x = 0;
  double y = 0;
  bool operator==(const Vec&) const = default;
};

inline Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
inline Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
inline Vec operator*(Vec a, double factor) { return {a.x * factor, a.y * factor}; }
inline double dot(Vec a, Vec b) { return (a.x * b.x) + (a.y * b.y); }
inline double length(Vec a) { return std::sqrt(dot(a, a)); }
inline double distance(Vec a, Vec b) { return length(a - b); }

/// Of length 1; `otherwise` for a vector that points nowhere.
inline Vec direction(Vec a, Vec otherwise) {
  const double size = length(a);
  return size < 1e-9 ? otherwise : a * (1 / size);
}

}  // namespace tandem::arena
