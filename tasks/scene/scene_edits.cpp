#include "tasks/scene/scene_edits.hpp"

#include <algorithm>

#include "support/translation.hpp"
#include "tasks/document/apply.hpp"
#include "tasks/document/order_key.hpp"
#include "tasks/document/writes.hpp"

namespace tandem {
namespace {

/// Hangs objects, one after another, behind the children that their parents have.
class Appender {
 public:
  explicit Appender(const Document& document) : document_{document} {}

  Writes append(const EntityId& object, const EntityId& parent) {
    if (parent.empty()) return document_.living(object) ? disconnect(object) : Writes{};
    const auto [last, fresh] = last_keys_.try_emplace(parent);
    if (fresh && document_.child_count(parent) > 0)
      last->second = document_.get<Place>(document_.children(parent).back(), field::place).key;
    last->second = key_between(last->second, "", object);
    return set_field(object, field::place, Place{parent, last->second});
  }

 private:
  const Document& document_;
  std::map<EntityId, std::string> last_keys_;
};

/// Those of these living objects that are not under another of them, in the scene's order.
std::vector<EntityId> topmost(const Document& document, const std::set<EntityId>& objects) {
  std::vector<EntityId> tops = objects_in_order(document);
  std::erase_if(tops, [&](const EntityId& object) {
    EntityId above = document.parent(object);
    while (!above.empty() && !objects.contains(above)) above = document.parent(above);
    return !objects.contains(object) || !above.empty();
  });
  return tops;
}

}  // namespace

Writes place_object(const Document& document, const EntityId& id, const Prefab& prefab, Point position,
                    const EntityId& parent) {
  const Writes created{{id, field::type, prefab.id},
                       {id, field::deleted, false},
                       {id, field::position, settled(document, prefab, {.position = position}).position}};
  return created + Appender{document}.append(id, parent);
}

Writes turned_and_sized(const EntityId& id, const Pose& pose) {
  return {{id, field::rotation, pose.rotation}, {id, field::scale, pose.scale}};
}

Writes set_poses(const Document& document, const Poses& poses) {
  Writes writes;
  for (const auto& [id, wanted] : poses) {
    if (!id.is(kind::object) || !document.living(id)) continue;
    const Pose before = pose_of(document, id);
    const Pose after = settled(document, prefab_of(document, id), wanted);
    if (after.position != before.position) writes.push_back({id, field::position, after.position});
    if (after.rotation != before.rotation) writes.push_back({id, field::rotation, after.rotation});
    if (after.scale != before.scale) writes.push_back({id, field::scale, after.scale});
  }
  return writes;
}

Result<Writes> nest(const Document& document, const EntityId& object, const EntityId& parent) {
  if (!document.living(object)) return Refusal{tr("That object is no longer in the scene.")};
  if (parent.empty()) return document.parent(object).empty() ? Writes{} : disconnect(object);
  if (auto refusal = obstacle(document, object, parent)) return *refusal;
  return Appender{document}.append(object, parent);
}

Result<Writes> group_objects(const Document& document, const EntityId& group, const std::set<EntityId>& objects) {
  const std::vector<EntityId> tops = topmost(document, objects);
  if (tops.empty()) return Refusal{tr("Select the objects to group first.")};
  const EntityId& parent = document.parent(tops.front());
  const bool shared = std::ranges::all_of(tops, [&](const EntityId& top) { return document.parent(top) == parent; });
  Writes writes = place_object(document, group, *find_prefab("group"), pose_of(document, tops.front()).position,
                               shared ? parent : EntityId{});
  Appender appender{document};
  for (const EntityId& top : tops) writes = std::move(writes) + appender.append(top, group);
  return writes;
}

Writes ungroup(const Document& document, const EntityId& group) {
  Writes writes = set_field(group, field::deleted, true);
  Appender appender{document};
  for (const EntityId& child : document.children(group))
    writes = std::move(writes) + appender.append(child, document.parent(group));
  return writes;
}

Duplicates duplicate_objects(const Document& document, const std::set<EntityId>& objects,
                             const std::function<EntityId()>& new_id) {
  Duplicates result;
  Appender appender{document};
  for (const EntityId& top : topmost(document, objects)) {
    std::map<EntityId, EntityId> copies{{document.parent(top), document.parent(top)}};
    for (const EntityId& object : subtree(document, top)) {
      const EntityId copy = copies[object] = new_id();
      const Point beside = as_point(as_vec(pose_of(document, object).position) + arena::Vec{1, 1});
      result.writes = std::move(result.writes) + place_object(document, copy, prefab_of(document, object), beside) +
                      appender.append(copy, copies.at(document.parent(object)));
      result.writes = std::move(result.writes) + turned_and_sized(copy, pose_of(document, object));
      if (const Cell* name = document.cell(object, field::name))
        result.writes.push_back({copy, field::name, name->value});
    }
    result.tops.insert(copies.at(top));
  }
  return result;
}

Writes add_note(const EntityId& id, const EntityId& object, std::string text) {
  return {{id, field::deleted, false}, {id, field::about, object.text}, {id, field::text, std::move(text)}};
}

}  // namespace tandem
