#pragma once

#include <vector>

#include "tasks/arena/vec.hpp"

namespace tandem::arena {

/// How far the middle of a body stays from walls and edges.
constexpr double body_radius = 0.4;

struct Wall {
  Vec min;
  Vec max;
};

/// A rectangle of ground with walls on it, which block sight and movement.
class Terrain {
 public:
  Terrain(Vec size, std::vector<Wall> walls);

  Vec size() const { return size_; }
  const std::vector<Wall>& walls() const { return walls_; }

  /// Whether a body can stand there.
  bool free(Vec at) const;
  bool in_sight(Vec from, Vec to) const { return clear(from, to, 0); }
  /// Where a body ends up that tries this move: it slides along what is in its way.
  Vec slide(Vec from, Vec move) const;
  /// The next point to head for on the shortest way round the walls.
  Vec waypoint(Vec from, Vec to) const;

 private:
  bool clear(Vec from, Vec to, double margin) const;

  Vec size_;
  std::vector<Wall> walls_;
  std::vector<Vec> corners_;                ///< Just outside the walls' own: a shortest way bends only at these.
  std::vector<std::vector<double>> spans_;  ///< The length of the shortest way between each two.
};

}  // namespace tandem::arena
