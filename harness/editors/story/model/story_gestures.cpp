#include "harness/editors/story/model/story_gestures.hpp"

#include <algorithm>

#include "harness/client/editor/editor.hpp"
#include "tasks/document/writes.hpp"

namespace tandem {

Proposal intent::AddPoint::operator()(const Editor& editor, IdSource& ids) const {
  if (!after.empty() && !editor.document().living(after)) return {gone(editor.document())};
  const EntityId id = ids.next(story::kind::point);
  const Writes arc =
      after.empty() ? Writes{} : *story::add_arc(editor.document(), ids.next(story::kind::arc), {after, id});
  return {.writes = story::add_point(id) + arc, .selects = std::set{id}, .shows = id};
}

Proposal intent::AddArc::operator()(const Editor& editor, IdSource& ids) const {
  if (!editor.document().living(ends.from) || !editor.document().living(ends.to)) return {gone(editor.document())};
  return {story::add_arc(editor.document(), ids.next(story::kind::arc), ends)};
}

Proposal intent::AddComponent::operator()(const Editor& editor, IdSource& ids) const {
  const story::Component& declared = *story::find_component(type);
  const EntityId id = ids.next(story::kind_of(declared));
  return {
      .writes = story::add_component(editor.document(), id, declared, spot, [&](Kind kind) { return ids.next(kind); }),
      .selects = std::set{id}};
}

Proposal intent::MoveComponent::operator()(const Editor& editor, IdSource& /*ids*/) const {
  if (!editor.document().living(id)) return {gone(editor.document())};
  return {.writes = story::move_component(editor.document(), id, spot), .selects = std::set{id}};
}

Proposal intent::FillSlot::operator()(const Editor& editor, IdSource& /*ids*/) const {
  if (!editor.document().living(id)) return {gone(editor.document())};
  const std::vector<story::Slot>& slots = story::component_of(editor.document(), id)->slots;
  return {story::fill_slot(editor.document(), id, *std::ranges::find(slots, slot, &story::Slot::id), filler)};
}

Proposal intent::DeletePart::operator()(const Editor& editor, IdSource& /*ids*/) const {
  return {editor.document().living(id) ? story::delete_part(editor.document(), id) : Writes{}};
}

}  // namespace tandem
