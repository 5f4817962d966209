#include "harness/editors/scene/panels/hierarchy.hpp"

#include <fmt/format.h>

#include "harness/editors/scene/canvas/scene_painter.hpp"
#include "harness/editors/scene/model/scene_gestures.hpp"
#include "harness/ui/widgets/drag_and_drop.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/keyboard.hpp"
#include "harness/ui/widgets/rows.hpp"
#include "support/translation.hpp"
#include "tasks/document/wording.hpp"

namespace tandem::ui {
namespace {

/// The text of an object's id.
constexpr auto object_payload = "object";

EditorIntents accept_object(const EntityId& parent) {
  const std::optional<Dragged> dragged = dragged_over(object_payload);
  if (!dragged) return {};
  ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), colour::accent);
  return dragged->dropped ? EditorIntents{intent::Nest{.object = {dragged->text}, .parent = parent}} : EditorIntents{};
}

std::string row_words(const Editor& editor, const Piece& piece) {
  std::string words = excerpt(piece.title);
  if (editor.desk.workspace().locks.contains(piece.id)) words += fmt::format("  {}", icon::lock);
  if (piece.open_notes > 0) words += fmt::format("  {} {}", icon::note, piece.open_notes);
  return words;
}

intent::Select clicked_on(const Editor& editor, const EntityId& id) {
  if (!extending()) return {{id}};
  intent::Select select{editor.selection};
  if (select.ids.erase(id) == 0) select.ids.insert(id);
  return select;
}

}  // namespace

EditorIntents draw_hierarchy(const Editor& editor, const Scene& scene, bool reveal) {
  const WithFont small{Face::small};
  const WithStyle tight{ImGuiStyleVar_ItemSpacing, {0, em(0.3F)}};
  icon_row("Row of the scene",
           {icon::sitemap, colour::dim, tr("Scene"), tr("Drop an object here to take it out of its group.")});
  EditorIntents intents = accept_object({});
  for (const Piece& piece : scene.pieces) {
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + em(0.9F * static_cast<float>(piece.depth + 1)));
    const std::string words = row_words(editor, piece);
    if (icon_row("Row " + piece.id.text, {icon_of(*piece.prefab), colour_of(*piece.prefab), words},
                 editor.selection.contains(piece.id)))
      intents.emplace_back(clicked_on(editor, piece.id));
    if (reveal && editor.selection.contains(piece.id) && !ImGui::IsItemVisible()) ImGui::SetScrollHereY();
    offer_for_dragging(object_payload, piece.id.text);
    if (piece.prefab->holds_objects()) append(intents, accept_object(piece.id));
  }
  return intents;
}

}  // namespace tandem::ui
