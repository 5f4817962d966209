#include "tasks/scene/scene_builder.hpp"

#include <algorithm>
#include <utility>

#include "tasks/craft/forest_builder.hpp"
#include "tasks/document/writes.hpp"
#include "tasks/scene/scene_edits.hpp"

namespace tandem {
namespace {

class SceneBuilder final : public ForestBuilder {
 public:
  SceneBuilder(const Document& scene, std::size_t member, std::vector<Rights> team)
      : ForestBuilder{scene, member, std::move(team), forest_of(scene)} {}

  std::optional<BuildStep> afterthought(const Document& mine, const NewId& new_id, Random& random) const override {
    const std::vector<EntityId> objects = objects_in_order(mine);
    if (!rights().has(right::notes) || objects.empty()) return std::nullopt;
    const EntityId& object = objects[random.below(objects.size())];
    return BuildStep{.name = "add_note",
                     .writes = add_note(new_id(kind::note), object, "(Simulated) Is this in the right place?")};
  }

 protected:
  std::optional<BuildStep> add(const Document& mine, const EntityId& part, Point at, const EntityId& parent,
                               const NewId& new_id) const override {
    const Prefab& prefab = prefab_of(solution(), part);
    const EntityId id = new_id(kind::object);
    return BuildStep{.name = "place_object",
                     .subject = prefab.id,
                     .writes = place_object(mine, id, prefab, at, parent),
                     .selects = {id}};
  }

  std::optional<BuildStep> clear(const Document& mine, const EntityId& part, bool wanted) const override {
    if (wanted) return std::nullopt;
    std::vector<EntityId> doomed = subtree(mine, part);
    std::ranges::sort(doomed);
    return BuildStep{.name = "delete", .writes = remove(doomed)};
  }

 private:
  static Forest forest_of(const Document& scene) {
    Forest forest{.part = kind::object, .position = field::position, .holders = {EntityId{}}};
    for (const EntityId& object : scene.all(kind::object)) forest.positions[object] = pose_of(scene, object).position;
    return forest;
  }
};

}  // namespace

std::unique_ptr<Builder> scene_builder(const Document& solution, std::size_t member, std::vector<Rights> team) {
  return std::make_unique<SceneBuilder>(solution, member, std::move(team));
}

}  // namespace tandem
