#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "harness/editors/tree/model/diagram.hpp"

namespace tandem {

/// The space that cards take, by square of a grid, so that a look-up costs only what is near.
class Floor {
 public:
  Floor() = default;
  /// With all of the diagram's cards on it.
  explicit Floor(const Diagram& diagram);

  void take(const Box& box) { squares_[square_of(box.min)].push_back(box); }
  /// Gives back a box that was taken.
  void vacate(const Box& box);
  /// Whether a box with this very corner is taken.
  bool holds(const Box& box) const;
  /// A box that overlaps this one.
  const Box* obstacle(const Box& box) const;

 private:
  static std::int64_t square_of(Point point);

  std::unordered_map<std::int64_t, std::vector<Box>> squares_;
};

}  // namespace tandem
