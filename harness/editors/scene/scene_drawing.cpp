#include "harness/editors/scene/scene_drawing.hpp"

#include <fmt/format.h>

#include "harness/editors/scene/canvas/scene_painter.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/theme.hpp"

namespace tandem::ui {

void SceneDrawing::lay_out(const Document& document, Author /*viewer*/, const std::set<EntityId>& /*collapsed*/,
                           bool /*afresh*/) {
  scene_ = make_scene(document);
  problems_ = tandem::problems(document);
}

const Box* SceneDrawing::box_of(const EntityId& id) const {
  const Piece* piece = scene_.find(id);
  return piece != nullptr ? &piece->box : nullptr;
}

Comparison SceneDrawing::compare(const Editor& editor) const {
  const auto place_absent = [](const Document& theirs, const EntityId& id, Mark& mark) {
    if (id.is(kind::object)) mark.box = box_for(prefab_of(theirs, id), pose_of(theirs, id));
  };
  return {mark_differences(editor, [this](const EntityId& id) { return box_of(id); }, place_absent)};
}

void SceneDrawing::paint(const Painter& painter) const { paint_scene(scene_, painter.lens()); }

void SceneDrawing::paint_drag(const std::string& name, const Document& document, const Presence& presence,
                              const Lens& lens) const {
  for (const auto& [id, wanted] : presence.dragging) {
    if (!id.is(kind::object) || !document.living(id)) continue;
    const Prefab& prefab = prefab_of(document, id);
    const Pose pose = settled(document, prefab, wanted);
    paint_ghost(prefab, pose, lens, colour::seat(presence.author));
    probe::value(fmt::format("{} drags {}", name, id.text), fmt::format("{:g} {:g}", pose.position.x, pose.position.y));
  }
}

}  // namespace tandem::ui
