#include "tasks/scene/poses.hpp"

#include <algorithm>
#include <cmath>

namespace tandem {
namespace {

/// Keeps the noise of turning out of files and of the conflicts window.
double to_four_places(double number) { return std::round(number * 10'000) / 10'000; }

double within(double number, double low, double high) { return to_four_places(std::clamp(number, low, high)); }

}  // namespace

arena::Vec ground_size(const Document& document) {
  const auto& size = document.get<Point>(ground(), field::size);
  return {within(size.x, min_ground_m, max_ground_m), within(size.y, min_ground_m, max_ground_m)};
}

Pose settled(const Document& document, const Prefab& prefab, Pose pose) {
  const arena::Vec room = ground_size(document);
  const auto side = [](double scale, double metres) {
    return within(scale, thinnest_m / metres, max_ground_m / metres);
  };
  return {.position = {within(pose.position.x, 0, room.x), within(pose.position.y, 0, room.y)},
          .rotation = prefab.turns() ? to_four_places(std::fmod(std::fmod(pose.rotation, 360) + 360, 360)) : 0,
          .scale = prefab.scales() ? Point{side(pose.scale.x, prefab.size.x), side(pose.scale.y, prefab.size.y)}
                                   : Point{1, 1}};
}

Pose pose_of(const Document& document, const EntityId& object) {
  return settled(document, prefab_of(document, object),
                 {.position = document.get<Point>(object, field::position),
                  .rotation = document.get<double>(object, field::rotation),
                  .scale = document.get<Point>(object, field::scale)});
}

Poses poses_under(const Document& document, const std::set<EntityId>& objects) {
  Poses poses;
  for (const EntityId& top : objects) {
    if (!top.is(kind::object) || !document.living(top)) continue;
    for (const EntityId& object : subtree(document, top)) poses[object] = pose_of(document, object);
  }
  return poses;
}

Point size_in_metres(const Prefab& prefab, Point scale) {
  const auto rounded = [](double length) { return std::round(length * 100) / 100; };
  return {rounded(prefab.size.x * scale.x), rounded(prefab.size.y * scale.y)};
}

arena::Wall footprint(const Prefab& prefab, const Pose& pose) {
  const arena::Vec half{prefab.size.x * pose.scale.x / 2, prefab.size.y * pose.scale.y / 2};
  return {as_vec(pose.position) - half, as_vec(pose.position) + half, arena::heading(pose.rotation)};
}

Poses moved(Poses poses, arena::Vec by) {
  for (auto& [id, pose] : poses) pose.position = as_point(as_vec(pose.position) + by);
  return poses;
}

Poses turned(Poses poses, arena::Vec pivot, double degrees) {
  for (auto& [id, pose] : poses) {
    pose.position = as_point(pivot + arena::turned(as_vec(pose.position) - pivot, arena::heading(degrees)));
    pose.rotation += degrees;
  }
  return poses;
}

Poses scaled(Poses poses, arena::Vec pivot, double factor) {
  for (auto& [id, pose] : poses) {
    pose.position = as_point(pivot + ((as_vec(pose.position) - pivot) * factor));
    pose.scale = as_point(as_vec(pose.scale) * factor);
  }
  return poses;
}

}  // namespace tandem
