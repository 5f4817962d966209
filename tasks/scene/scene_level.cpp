#include "tasks/scene/scene_level.hpp"

#include <algorithm>

#include "support/translation.hpp"
#include "tasks/document/wording.hpp"

namespace tandem {
namespace {

/// Where the player begins in a scene with no Start.
constexpr arena::Vec corner_start{1, 1};

std::vector<EntityId> used_as(const Document& document, std::vector<EntityId> objects, Use use) {
  std::erase_if(objects, [&](const EntityId& object) { return prefab_of(document, object).use != use; });
  return objects;
}

/// The guard, then its waypoints.
std::vector<EntityId> route_of(const Document& document, const EntityId& guard) {
  std::vector<EntityId> route = used_as(document, document.children(guard), Use::waypoint);
  route.insert(route.begin(), guard);
  return route;
}

class SceneCheck {
 public:
  explicit SceneCheck(const Document& document)
      : document_{document}, objects_{objects_in_order(document)}, terrain_{level_of(document).terrain} {}

  std::vector<Problem> run() && {
    check_count(Use::start, 1, tr("Only the first Start counts."));
    check_count(Use::guard, max_guards, tr("Only the first {} guards count.", max_guards));
    for (const char* id : {"start", "exit"}) {
      const Prefab& needed = *find_prefab(id);
      if (used_as(document_, objects_, needed.use).empty())
        warn(ground(), tr("The scene has no {}.", tr(needed.name)), tr("Place one from the library."));
    }
    for (const EntityId& object : objects_) check(object);
    return std::move(found_);
  }

 private:
  void warn(const EntityId& id, std::string summary, std::string fix) {
    found_.push_back({.entity = id, .summary = std::move(summary), .fix = std::move(fix)});
  }

  arena::Vec spot(const EntityId& object) const { return as_vec(pose_of(document_, object).position); }

  void check_count(Use use, std::size_t most, const std::string& summary) {
    const std::vector<EntityId> all = used_as(document_, objects_, use);
    if (all.size() > most) warn(all[most], summary, tr("Delete the others."));
  }

  void check(const EntityId& object) {
    const Use use = prefab_of(document_, object).use;
    if (use == Use::solid || use == Use::group) return;
    const std::string name = excerpt(title(document_, object));
    if (!terrain_.free(spot(object))) {
      warn(object, tr("{} is in a wall, or too near a wall or the edge.", name), tr("Move it onto open ground."));
    } else if (use == Use::waypoint && prefab_of(document_, document_.parent(object)).use != Use::guard) {
      warn(object, tr("{} belongs to no guard.", name), tr("Drag it onto a guard in the Hierarchy."));
    } else if (use == Use::guard && blocked(route_of(document_, object))) {
      warn(object, tr("A wall is in the way of {}.", name), tr("Guards walk in straight lines. Move a waypoint."));
    }
  }

  bool blocked(std::vector<EntityId> route) const {
    route.push_back(route.front());
    return std::ranges::adjacent_find(route, [&](const EntityId& from, const EntityId& to) {
             return !terrain_.passable(spot(from), spot(to));
           }) != route.end();
  }

  const Document& document_;
  std::vector<EntityId> objects_;
  arena::Terrain terrain_;
  std::vector<Problem> found_;
};

}  // namespace

arena::Level level_of(const Document& document, const Poses& elsewhere) {
  const std::vector<EntityId> objects = objects_in_order(document);
  const auto pose = [&](const EntityId& object) {
    const auto found = elsewhere.find(object);
    return found == elsewhere.end() ? pose_of(document, object)
                                    : settled(document, prefab_of(document, object), found->second);
  };
  const auto spots = [&](const std::vector<EntityId>& some) {
    std::vector<arena::Vec> all;
    all.reserve(some.size());
    for (const EntityId& object : some) all.push_back(as_vec(pose(object).position));
    return all;
  };
  std::vector<arena::Wall> walls;
  for (const EntityId& solid : used_as(document, objects, Use::solid))
    walls.push_back(footprint(prefab_of(document, solid), pose(solid)));
  arena::Level level{.terrain = {ground_size(document), std::move(walls), arena::Terrain::Ways::straight},
                     .exits = spots(used_as(document, objects, Use::exit)),
                     .coins = spots(used_as(document, objects, Use::coin))};
  const std::vector<arena::Vec> starts = spots(used_as(document, objects, Use::start));
  level.routes.at(static_cast<std::size_t>(arena::Role::player)) = {starts.empty() ? corner_start : starts.front()};
  for (const EntityId& guard : used_as(document, objects, Use::guard)) {
    if (level.guards.size() == max_guards) break;
    std::vector<arena::Vec> route = spots(route_of(document, guard));
    const arena::Vec ahead = arena::heading(pose(guard).rotation);
    const arena::Vec facing = route.size() > 1 ? direction(route[1] - route[0], ahead) : ahead;
    level.guards.push_back({.route = std::move(route), .facing = facing});
  }
  return level;
}

std::vector<Problem> scene_problems(const Document& document) {
  return has_scene(document) ? SceneCheck{document}.run() : std::vector<Problem>{};
}

}  // namespace tandem
