#include "harness/editors/scene/panels/library.hpp"

#include <fmt/format.h>

#include "harness/editors/scene/canvas/scene_painter.hpp"
#include "harness/editors/scene/model/scene_gestures.hpp"
#include "harness/ui/widgets/drag_and_drop.hpp"
#include "harness/ui/widgets/rows.hpp"
#include "harness/ui/widgets/text.hpp"
#include "support/translation.hpp"

namespace tandem::ui {
namespace {

/// The characters of a prefab's id.
constexpr auto prefab_payload = "prefab";

intent::PlaceObject placing(const Editor& editor, const Prefab& prefab, Point position) {
  return {.prefab = prefab.id, .position = position, .parent = parent_for(prefab, editor.document(), editor.selection)};
}

}  // namespace

EditorIntents draw_library(const Editor& editor, const Scene& scene, const Box& visible) {
  EditorIntents intents;
  const float width = (ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2;
  ImGui::BeginDisabled(!editor.may_change(right::scene));
  for (std::size_t count = 0; const Prefab& prefab : prefabs()) {
    if (prefab.use == Use::group) continue;
    if (count++ % 2 == 1) ImGui::SameLine();
    const std::string name = fmt::format("Place {}", prefab.name);
    if (icon_row(name, {icon_of(prefab), colour_of(prefab), tr(prefab.name), tr(prefab.help)}, false, width))
      intents.emplace_back(placing(editor, prefab, scene.free_position(prefab, on_ground(visible.centre()))));
    offer_for_dragging(prefab_payload, prefab.id);
  }
  ImGui::EndDisabled();
  const WithFont small{Face::small};
  wrapped_text(tr("Drag one onto the ground, or click it."), colour::dim);
  return intents;
}

EditorIntents accept_prefab(const Stage& stage) {
  const std::optional<Dragged> dragged = dragged_over(prefab_payload);
  if (!dragged) return {};
  const Prefab& prefab = *find_prefab(dragged->text);
  const Pose pose =
      settled(stage.editor.document(), prefab, {.position = as_point(snapped(on_ground(stage.pointer())))});
  paint_ghost(prefab, pose, stage.lens, colour::accent);
  return dragged->dropped ? EditorIntents{placing(stage.editor, prefab, pose.position)} : EditorIntents{};
}

}  // namespace tandem::ui
