#pragma once

// Where a game's scene is on the canvas, with no window.

#include <set>
#include <string>
#include <vector>

#include "harness/editors/common/model/box.hpp"
#include "tasks/arena/level.hpp"
#include "tasks/scene/poses.hpp"

namespace tandem {

constexpr double units_per_metre = 40;
/// Dragging moves and sizes in steps of this many metres, and turns in steps of this many degrees.
constexpr double snap_m = 0.25;
constexpr double snap_degrees = 15;

inline Point on_canvas(arena::Vec spot) { return as_point(spot * units_per_metre); }
inline arena::Vec on_ground(Point point) { return as_vec(point) * (1 / units_per_metre); }
arena::Vec snapped(arena::Vec spot);

/// An object as the canvas shows it.
struct Piece {
  EntityId id;
  const Prefab* prefab = nullptr;
  Pose pose;
  Box box;  ///< For a group, round all that is in it.
  std::string title;
  std::size_t depth = 0;  ///< In the hierarchy.
  std::size_t open_notes = 0;
};

struct Scene {
  arena::Level level = arena::usual_level();
  Box ground;
  std::vector<Piece> pieces;  ///< Each before those under it.

  const Piece* find(const EntityId& id) const;
  /// Small things before solids, so that one inside a wall can be got out. A group only if it is empty.
  const Piece* piece_at(Point point) const;
  /// The nearest place to `wanted` on the ground where such an object covers no other.
  Point free_position(const Prefab& prefab, arena::Vec wanted) const;
};

Scene make_scene(const Document& document, const Poses& elsewhere = {});

/// The upright box round an object.
Box box_for(const Prefab& prefab, const Pose& pose);

/// The guard that a new waypoint goes under: the one that is selected, or whose waypoint is. Empty for other prefabs.
EntityId parent_for(const Prefab& prefab, const Document& document, const std::set<EntityId>& selection);

/// The outermost group that an object is in, or else the object.
EntityId outermost_group(const Document& document, const EntityId& object);

}  // namespace tandem
