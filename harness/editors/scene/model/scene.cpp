#include "harness/editors/scene/model/scene.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "tasks/document/wording.hpp"
#include "tasks/scene/scene_level.hpp"

namespace tandem {
namespace {

/// So that a thin wall is easy to hit.
constexpr double grab_margin_m = 0.12;
constexpr double group_margin = 8;

/// From the leaves up, so that a group's box takes in those of the groups inside it.
void fit_groups(std::vector<Piece>& pieces) {
  for (std::size_t index = pieces.size(); index-- > 0;) {
    Piece& group = pieces[index];
    if (group.prefab->use != Use::group) continue;
    std::optional<Box> all;
    for (std::size_t inner = index + 1; inner < pieces.size() && pieces[inner].depth > group.depth; ++inner)
      all = all.value_or(pieces[inner].box).joined(pieces[inner].box);
    if (all) group.box = all->grown(group_margin);
  }
}

}  // namespace

arena::Vec snapped(arena::Vec spot) {
  return arena::Vec{std::round(spot.x / snap_m), std::round(spot.y / snap_m)} * snap_m;
}

Box box_for(const Prefab& prefab, const Pose& pose) {
  Box box{on_canvas(as_vec(pose.position)), on_canvas(as_vec(pose.position))};
  const Pose shape = prefab.scales() ? pose : Pose{.position = pose.position};
  for (const arena::Vec corner : footprint(prefab, shape).corners())
    box = box.joined({on_canvas(corner), on_canvas(corner)});
  return box;
}

Scene make_scene(const Document& document, const Poses& elsewhere) {
  Scene scene{.level = level_of(document, elsewhere), .ground = {{}, on_canvas(ground_size(document))}};
  std::map<EntityId, std::size_t> depths;
  for (const EntityId& object : objects_in_order(document)) {
    const Prefab& prefab = prefab_of(document, object);
    const Pose pose =
        elsewhere.contains(object) ? settled(document, prefab, elsewhere.at(object)) : pose_of(document, object);
    const EntityId& parent = document.parent(object);
    const auto open = [&](const EntityId& note) { return !document.get<bool>(note, field::resolved); };
    depths[object] = parent.empty() ? 0 : depths.at(parent) + 1;
    scene.pieces.push_back(
        {.id = object,
         .prefab = &prefab,
         .pose = pose,
         .box = box_for(prefab, pose),
         .title = title(document, object),
         .depth = depths[object],
         .open_notes = static_cast<std::size_t>(std::ranges::count_if(document.users(object), open))});
  }
  fit_groups(scene.pieces);
  return scene;
}

const Piece* Scene::find(const EntityId& id) const {
  const auto found = std::ranges::find(pieces, id, &Piece::id);
  return found == pieces.end() ? nullptr : &*found;
}

const Piece* Scene::piece_at(Point point) const {
  const Piece* solid = nullptr;
  for (std::size_t index = pieces.size(); index-- > 0;) {
    const Piece& piece = pieces[index];
    const bool holds_some = index + 1 < pieces.size() && pieces[index + 1].depth > piece.depth;
    if (piece.prefab->use == Use::group && holds_some) continue;
    if (!footprint(*piece.prefab, piece.pose).covers(on_ground(point), grab_margin_m)) continue;
    if (piece.prefab->use != Use::solid) return &piece;
    if (solid == nullptr) solid = &piece;
  }
  return solid;
}

Point Scene::free_position(const Prefab& prefab, arena::Vec wanted) const {
  Point best = as_point(snapped(wanted));
  double nearest = 2 * max_ground_m;
  for (int row = 1; row < level.terrain.size().y; ++row) {
    for (int column = 1; column < level.terrain.size().x; ++column) {
      const Point spot{1.0 * column, 1.0 * row};
      const Box box = box_for(prefab, {.position = spot}).grown(group_margin);
      const auto covers = [&](const Piece& piece) {
        return piece.prefab->use != Use::group && piece.box.overlaps(box);
      };
      if (distance(as_vec(spot), wanted) >= nearest || std::ranges::any_of(pieces, covers)) continue;
      nearest = distance(as_vec(spot), wanted);
      best = spot;
    }
  }
  return best;
}

EntityId parent_for(const Prefab& prefab, const Document& document, const std::set<EntityId>& selection) {
  if (prefab.use != Use::waypoint || selection.size() != 1) return {};
  const EntityId& selected = *selection.begin();
  const EntityId& guard = prefab_of(document, selected).use == Use::waypoint ? document.parent(selected) : selected;
  return prefab_of(document, guard).use == Use::guard ? guard : EntityId{};
}

EntityId outermost_group(const Document& document, const EntityId& object) {
  EntityId found = object;
  for (EntityId above = document.parent(object); !above.empty(); above = document.parent(above)) {
    if (prefab_of(document, above).use == Use::group) found = above;
  }
  return found;
}

}  // namespace tandem
