#include "tasks/scene/scene_map.hpp"

#include <cstdint>

#include "tasks/scene/poses.hpp"

namespace tandem {
namespace {

constexpr std::uint32_t guard_colour = 0xd55e00;
constexpr std::uint32_t player_colour = 0x0072b2;
constexpr std::uint32_t coin_colour = 0xe69f00;

Picture::Stroke outline_of(const arena::Wall& wall) {
  Picture::Stroke outline{.width = 1.5};
  for (const arena::Vec spot : wall.corners()) outline.points.push_back(as_point(spot));
  outline.points.push_back(outline.points.front());
  return outline;
}

/// A guard's route, or else the way that it looks.
Picture::Stroke route_line(const Document& scene, const EntityId& guard) {
  const Pose pose = pose_of(scene, guard);
  Picture::Stroke route{.points = {pose.position}, .colour = guard_colour};
  for (const EntityId& child : scene.children(guard)) {
    if (prefab_of(scene, child).use == Use::waypoint) route.points.push_back(pose_of(scene, child).position);
  }
  if (route.points.size() == 1) route.points.push_back(as_point(as_vec(pose.position) + arena::heading(pose.rotation)));
  return route;
}

}  // namespace

Picture scene_map(const Document& scene) {
  Picture map{.size = as_point(ground_size(scene))};
  for (const EntityId& object : objects_in_order(scene)) {
    const Prefab& prefab = prefab_of(scene, object);
    const Pose pose = pose_of(scene, object);
    const auto mark = [&](std::uint32_t colour) {
      map.shapes.emplace_back(
          Picture::Spot{.centre = pose.position, .radius = 4, .colour = colour, .caption = prefab.name});
    };
    switch (prefab.use) {
      case Use::solid: map.shapes.emplace_back(outline_of(footprint(prefab, pose))); break;
      case Use::guard:
        map.shapes.emplace_back(route_line(scene, object));
        mark(guard_colour);
        break;
      case Use::waypoint:
        map.shapes.emplace_back(Picture::Spot{.centre = pose.position, .radius = 2, .colour = guard_colour});
        break;
      case Use::coin: mark(coin_colour); break;
      case Use::start:
      case Use::exit: mark(player_colour); break;
      case Use::group: break;
    }
  }
  return map;
}

}  // namespace tandem
