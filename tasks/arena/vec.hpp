#pragma once

// A run must come out the same natively and in the browser, so the arena keeps to + - * / and sqrt, which IEEE 754
// defines exactly.

#include <cmath>
#include <numbers>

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

/// The vector turned by the angle that `axis`, of length 1, makes with the x axis.
inline Vec turned(Vec a, Vec axis) { return {(a.x * axis.x) - (a.y * axis.y), (a.x * axis.y) + (a.y * axis.x)}; }

/// The x axis, turned clockwise. It sums the series itself, since sin and cos differ between platforms.
inline Vec heading(double degrees) {
  const double within_a_turn = std::fmod(degrees, 360) + 360;
  const double angle = std::fmod(within_a_turn, 90) * (std::numbers::pi / 180);
  Vec sum;
  Vec term{1, 0};
  for (int power = 1; power <= 24; ++power) {
    sum = sum + term;
    term = turned(term, {0, 1}) * (angle / power);
  }
  for (int quarter = 90; quarter <= within_a_turn; quarter += 90) sum = turned(sum, {0, 1});
  return sum;
}

/// Of length 1; `otherwise` for a vector that points nowhere.
inline Vec direction(Vec a, Vec otherwise) {
  const double size = length(a);
  return size < 1e-9 ? otherwise : a * (1 / size);
}

}  // namespace tandem::arena
