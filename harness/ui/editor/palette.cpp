#include "harness/ui/editor/palette.hpp"

#include <algorithm>
#include <set>

#include "harness/ui/editor/node_style.hpp"
#include "harness/ui/widgets/controls.hpp"

namespace tandem::ui {
namespace {

/// Returns the type that was clicked, if any.
const NodeType* draw_family(Family family, float column_width) {
  dim_text(family_name(family));
  const float spacing = ImGui::GetStyle().ItemSpacing.x;
  const int columns =
      std::max(1, static_cast<int>((ImGui::GetContentRegionAvail().x + spacing) / (column_width + spacing)));
  const NodeType* clicked = nullptr;
  int count = 0;
  for (const NodeType& type : node_types()) {
    if (type.family != family) continue;
    if (count++ % columns != 0) ImGui::SameLine();
    if (node_type_row(type, "palette", false, columns == 1 ? 0 : column_width)) clicked = &type;
    if (ImGui::BeginDragDropSource(ImGuiDragDropFlags_SourceNoPreviewTooltip)) {
      ImGui::SetDragDropPayload(node_type_payload, type.id.data(), type.id.size());
      ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
      ImGui::EndDragDropSource();
    }
  }
  ImGui::Spacing();
  return clicked;
}

}  // namespace

EditorIntents draw_palette(const Editor& editor, const Scene& scene, const Box& visible) {
  const WithFont small{Face::small};
  const WithStyle tight{ImGuiStyleVar_ItemSpacing, {em(0.3F), em(0.4F)}};
  std::set<Family> families;
  float widest = 0;
  for (const NodeType& type : node_types()) {
    families.insert(type.family);
    widest = std::max(widest, ImGui::CalcTextSize(type.name.c_str()).x);
  }
  EditorIntents intents;
  ImGui::BeginDisabled(editor.read_only());
  for (const Family family : families) {
    const NodeType* clicked = draw_family(family, widest + em(1.3F));
    if (clicked == nullptr) continue;
    const Point at = next_spot(scene, editor.selection, visible);
    intents = {intent::AddNode{.type = clicked->id, .at = at},
               intent::Look{reveal(editor.viewport, visible, Box::below(at, card_size))}};
  }
  ImGui::EndDisabled();
  return intents;
}

}  // namespace tandem::ui
