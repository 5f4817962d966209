#include <algorithm>

#include "harness/results/report/abreast.hpp"
#include "harness/results/report/activity_figures.hpp"
#include "tasks/scene/poses.hpp"

namespace tandem::results {
namespace {

constexpr double widest_map = reports::page_width / 2;
constexpr double map_margin = 12;
constexpr double caption_height = 22;
constexpr reports::Colour guard_colour = 0xd55e00;
constexpr reports::Colour player_colour = 0x0072b2;
constexpr reports::Colour coin_colour = 0xe69f00;

struct SceneMap {
  reports::Drawing& drawing;
  const Document& scene;
  reports::Point corner;
  double pixels_per_metre;

  reports::Point at(arena::Vec spot) const {
    return {.x = corner.x + (spot.x * pixels_per_metre), .y = corner.y + (spot.y * pixels_per_metre)};
  }
  arena::Vec position(const EntityId& object) const { return as_vec(pose_of(scene, object).position); }

  void solid(const arena::Wall& wall) const {
    const auto corners = wall.corners();
    reports::Line outline{.width = 1.5};
    for (const arena::Vec spot : corners) outline.points.push_back(at(spot));
    outline.points.push_back(outline.points.front());
    drawing.add(outline);
  }

  /// With its route, or else the way that it looks.
  void guard(const EntityId& id) const {
    reports::Line route{.points = {at(position(id))}, .colour = guard_colour};
    for (const EntityId& child : scene.children(id)) {
      if (prefab_of(scene, child).use == Use::waypoint) route.points.push_back(at(position(child)));
    }
    if (route.points.size() == 1)
      route.points.push_back(at(position(id) + arena::heading(pose_of(scene, id).rotation)));
    drawing.add(route);
  }

  void marker(const EntityId& id, reports::Colour colour) const {
    const reports::Point centre = at(position(id));
    drawing.add(reports::Dot{.centre = centre, .radius = 4, .colour = colour});
    drawing.add(
        reports::Label{.at = {.x = centre.x, .y = centre.y + 11}, .text = prefab_of(scene, id).name, .size = 10});
  }

  void object(const EntityId& id) const {
    const Prefab& prefab = prefab_of(scene, id);
    switch (prefab.use) {
      case Use::solid: solid(footprint(prefab, pose_of(scene, id))); break;
      case Use::guard:
        guard(id);
        marker(id, guard_colour);
        break;
      case Use::waypoint:
        drawing.add(reports::Dot{.centre = at(position(id)), .radius = 2, .colour = guard_colour});
        break;
      case Use::coin: marker(id, coin_colour); break;
      case Use::start:
      case Use::exit: marker(id, player_colour); break;
      case Use::group: break;
    }
  }
};

}  // namespace

reports::Drawing draw_final_maps(const Team& team, std::span<const Document> scenes) {
  return draw_abreast(scenes.size(), [&](reports::Drawing& drawing, const MemberArea& area) {
    const Document& scene = scenes[area.member];
    const arena::Vec size = ground_size(scene);
    const SceneMap map{
        .drawing = drawing,
        .scene = scene,
        .corner = {.x = area.corner.x + map_margin, .y = area.corner.y + caption_height},
        .pixels_per_metre = (std::min(area.width, widest_map) - (2 * map_margin)) / std::max(size.x, size.y)};
    drawing.add(reports::Label{.at = {.x = map.corner.x, .y = map.corner.y - (caption_height / 2)},
                               .text = participant_name(team.members.at(area.member)) + "’s scene",
                               .anchor = reports::Anchor::start,
                               .bold = true});
    drawing.add(reports::Box{.corner = map.corner,
                             .width = size.x * map.pixels_per_metre,
                             .height = size.y * map.pixels_per_metre,
                             .colour = reports::rule_grey});
    for (const EntityId& object : objects_in_order(scene)) map.object(object);
    return map.at(size).y + (2 * map_margin);
  });
}

}  // namespace tandem::results
