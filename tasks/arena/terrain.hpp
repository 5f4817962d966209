#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "tasks/arena/vec.hpp"

namespace tandem::arena {

/// How far the middle of a body stays from walls and edges.
constexpr double body_radius = 0.4;

/// A rectangle, which may be turned about its middle.
struct Wall {
  Vec min;
  Vec max;
  Vec axis{1, 0};

  /// Where a point would be if it were turned back with the wall, and the reverse.
  Vec to_local(Vec point) const { return about_middle(point, {axis.x, -axis.y}); }
  Vec to_world(Vec point) const { return about_middle(point, axis); }
  /// Clockwise from the top left, this far outside the wall's own.
  std::array<Vec, 4> corners(double margin = 0) const;
  bool covers(Vec point, double margin = 0) const;

 private:
  Vec about_middle(Vec point, Vec by) const {
    return by == Vec{1, 0} ? point : ((min + max) * 0.5) + turned(point - ((min + max) * 0.5), by);
  }
};

/// A rectangle of ground with walls on it, which block sight and movement.
class Terrain {
 public:
  /// Finding the ways round walls costs the cube of their number. Without them, `waypoint` heads straight on.
  enum class Ways : std::uint8_t { round_walls, straight };
  Terrain(Vec size, std::vector<Wall> walls, Ways ways = Ways::round_walls);

  Vec size() const { return size_; }
  const std::vector<Wall>& walls() const { return walls_; }

  /// Whether a body can stand there.
  bool free(Vec at) const;
  bool in_sight(Vec from, Vec to) const { return clear(from, to, 0); }
  /// Whether a body can walk the straight line between them.
  bool passable(Vec from, Vec to) const { return free(to) && clear(from, to, body_radius); }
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
