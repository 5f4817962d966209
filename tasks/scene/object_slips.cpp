#include "tasks/scene/object_slips.hpp"

#include <fmt/format.h>

#include <limits>

#include "tasks/document/wording.hpp"
#include "tasks/document/writes.hpp"
#include "tasks/scene/scene_edits.hpp"
#include "tasks/scene/scene_level.hpp"

namespace tandem {
namespace {

/// The open spot that is nearest to the middle of the ground, in whole metres.
Point open_middle(const Document& document) {
  const arena::Terrain terrain = level_of(document).terrain;
  const arena::Vec middle = terrain.size() * 0.5;
  arena::Vec best;
  for (int x = 1; x < terrain.size().x; ++x) {
    for (int y = 1; y < terrain.size().y; ++y) {
      const arena::Vec spot{1.0 * x, 1.0 * y};
      if (terrain.free(spot) && distance(spot, middle) < distance(best, middle)) best = spot;
    }
  }
  return as_point(best);
}

void add_poses(const Document& document, const EntityId& object, NearMisses& slips) {
  const Prefab& prefab = prefab_of(document, object);
  const Poses poses = poses_under(document, {object});
  const arena::Vec at = as_vec(poses.at(object).position);
  const arena::Vec size = ground_size(document);
  const auto add = [&](const char* change, std::string to, const Poses& changed) {
    if (Writes writes = set_poses(document, changed); !writes.empty())
      slips.push_back({change, std::move(to), std::move(writes)});
  };
  // Across the ground, each way.
  for (const arena::Vec to : {arena::Vec{size.x - at.x, at.y}, arena::Vec{at.x, size.y - at.y}})
    add("moved to", in_words(as_point(to)), moved(poses, to - at));
  if (prefab.turns()) add("turned by", "90°", turned(poses, at, 90));
  if (prefab.use == Use::guard) add("turned by", "180°", turned(poses, at, 180));
  if (prefab.scales()) add("halved in size", "", scaled(poses, at, 0.5));
  if (const EntityId& guard = document.parent(object); prefab.use == Use::waypoint && !guard.empty()) {
    add("moved onto its guard", "", moved(poses, as_vec(pose_of(document, guard).position) - at));
    slips.push_back({.change = "taken from its guard", .writes = disconnect(object)});
  }
}

NearMisses object_slips(const Document& document, const EntityId& object) {
  NearMisses slips{{.change = "removed", .writes = remove(subtree(document, object))}};
  const Prefab& own = prefab_of(document, object);
  for (const Prefab& prefab : prefabs()) {
    if (&prefab != &own && prefab.use != Use::group && document.child_count(object) == 0)
      slips.push_back({"changed to", prefab.name, set_field(object, field::type, prefab.id)});
  }
  add_poses(document, object, slips);
  return slips;
}

/// One more object of each prefab.
NearMisses stray_objects(const Document& document) {
  const Point at = open_middle(document);
  const EntityId stray = EntityId::counted(kind::object, std::numeric_limits<Writer>::max(), 1);
  NearMisses slips;
  for (const Prefab& prefab : prefabs()) {
    if (prefab.use == Use::group) continue;
    slips.push_back(
        {fmt::format("at {}, a stray", in_words(at)), prefab.name, place_object(document, stray, prefab, at)});
  }
  return slips;
}

void add_object_misses(const Document& solution, const std::vector<EntityId>& objects, const std::string& list,
                       NearMisses& misses) {
  for (std::size_t index = 0; const EntityId& object : objects) {
    const std::string place = fmt::format("{}[{}]", list, index++);
    add_misses(misses, label(solution, object) + " " + in_words(pose_of(solution, object).position), place,
               object_slips(solution, object));
    add_object_misses(solution, solution.children(object), place + ".children", misses);
  }
}

}  // namespace

void add_scene_misses(const Document& solution, NearMisses& misses) {
  add_object_misses(solution, loose(solution, kind::object), "scene.objects", misses);
  add_misses(misses, title(solution, ground()), "scene", stray_objects(solution));
}

}  // namespace tandem
