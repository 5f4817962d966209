#pragma once

// An object's cells say where it is on the ground, and not relative to its parent. So it stays put when a pull, a
// partner's deletion or a refused place changes its parent, and a gesture on a group writes all that is in it.

#include <set>

#include "tasks/arena/terrain.hpp"
#include "tasks/document/document.hpp"
#include "tasks/document/pose.hpp"
#include "tasks/scene/objects.hpp"

namespace tandem {

/// No side of a solid is thinner, in metres.
constexpr double thinnest_m = 0.25;

inline arena::Vec as_vec(Point point) { return {point.x, point.y}; }
inline Point as_point(arena::Vec vec) { return {vec.x, vec.y}; }

arena::Vec ground_size(const Document& document);

/// The nearest pose that an object can have: on the ground, and turned or scaled only if its prefab can be.
Pose settled(const Document& document, const Prefab& prefab, Pose pose);
Pose pose_of(const Document& document, const EntityId& object);
/// Those of these objects and of all that are under them.
Poses poses_under(const Document& document, const std::set<EntityId>& objects);

/// Its length and its thickness at this scale, to the centimetre.
Point size_in_metres(const Prefab& prefab, Point scale);

/// The ground that an object takes up.
arena::Wall footprint(const Prefab& prefab, const Pose& pose);

Poses moved(Poses poses, arena::Vec by);
Poses turned(Poses poses, arena::Vec pivot, double degrees);
Poses scaled(Poses poses, arena::Vec pivot, double factor);

}  // namespace tandem
