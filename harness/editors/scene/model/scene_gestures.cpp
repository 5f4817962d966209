#include "harness/editors/scene/model/scene_gestures.hpp"

#include <utility>

#include "harness/client/editor/editor.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"
#include "tasks/document/writes.hpp"
#include "tasks/scene/scene_edits.hpp"

namespace tandem {

Proposal intent::PlaceObject::operator()(const Editor& editor, IdSource& ids) const {
  const Prefab* found = find_prefab(prefab);
  if (found == nullptr) return {Refusal{tr("There is no prefab called \"{}\".", prefab)}};
  const EntityId id = ids.next(kind::object);
  return {.writes = place_object(editor.document(), id, *found, position, parent) + turned_and_sized(id, {}),
          .selects = std::set{id}};
}

Proposal intent::SetPoses::operator()(const Editor& editor, IdSource&) const {
  return {set_poses(editor.document(), poses)};
}

Proposal intent::Nest::operator()(const Editor& editor, IdSource&) const {
  return {nest(editor.document(), object, parent)};
}

Proposal intent::DuplicateObjects::operator()(const Editor& editor, IdSource& ids) const {
  Duplicates copies = duplicate_objects(editor.document(), objects, [&] { return ids.next(kind::object); });
  return {.writes = std::move(copies.writes), .selects = std::move(copies.tops)};
}

Proposal intent::GroupObjects::operator()(const Editor& editor, IdSource& ids) const {
  const EntityId id = ids.next(kind::object);
  return {.writes = group_objects(editor.document(), id, objects), .selects = std::set{id}};
}

Proposal intent::Ungroup::operator()(const Editor& editor, IdSource&) const {
  if (!editor.document().living(group)) return {gone(editor.document())};
  return {ungroup(editor.document(), group)};
}

Proposal intent::AddNote::operator()(const Editor& editor, IdSource& ids) const {
  if (!editor.document().living(object)) return {gone(editor.document())};
  if (is_blank(text)) return {Writes{}};
  return {add_note(ids.next(kind::note), object, text)};
}

Proposal intent::DeleteObjects::operator()(const Editor& editor, IdSource&) const {
  std::set<EntityId> doomed = objects;
  for (const auto& [object, pose] : poses_under(editor.document(), objects)) doomed.insert(object);
  return {remove_living(editor.document(), doomed)};
}

}  // namespace tandem
