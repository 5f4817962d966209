#pragma once

#include "tasks/document/value.hpp"

namespace tandem {

/// A rectangle on the canvas.
struct Box {
  Point min;
  Point max;

  /// The box of this size that has `top` in the middle of its top edge.
  static Box below(Point top, Point size);
  static Box between(Point corner, Point opposite);

  Point top() const { return {(min.x + max.x) / 2, min.y}; }
  Point centre() const { return {(min.x + max.x) / 2, (min.y + max.y) / 2}; }
  Point bottom() const { return {(min.x + max.x) / 2, max.y}; }
  Box grown(double margin) const;
  Box moved(Point by) const;
  Box joined(const Box& other) const;
  /// The part that is also in the other, which it must overlap.
  Box within(const Box& other) const;
  bool contains(Point point) const;
  bool contains(const Box& other) const { return contains(other.min) && contains(other.max); }
  bool overlaps(const Box& other) const;
};

inline Point size_of(const Box& box) { return {box.max.x - box.min.x, box.max.y - box.min.y}; }

}  // namespace tandem
