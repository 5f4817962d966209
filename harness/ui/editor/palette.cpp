#include "harness/ui/editor/palette.hpp"

#include <imgui_stdlib.h>

#include <algorithm>
#include <cfloat>
#include <set>

#include "harness/ui/editor/node_picker.hpp"
#include "harness/ui/editor/node_style.hpp"
#include "harness/ui/widgets/controls.hpp"

namespace tandem::ui {
namespace {

/// Returns whether it was clicked.
bool draggable_row(const NodeType& type, float width) {
  const bool clicked = node_type_row(type, "palette", false, width);
  if (ImGui::BeginDragDropSource(ImGuiDragDropFlags_SourceNoPreviewTooltip)) {
    ImGui::SetDragDropPayload(node_type_payload, type.id.data(), type.id.size());
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    ImGui::EndDragDropSource();
  }
  return clicked;
}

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
    if (draggable_row(type, columns == 1 ? 0 : column_width)) clicked = &type;
  }
  ImGui::Spacing();
  return clicked;
}

const NodeType* draw_families() {
  std::set<Family> families;
  float widest = 0;
  for (const NodeType& type : node_types()) {
    families.insert(type.family);
    widest = std::max(widest, ImGui::CalcTextSize(type.name.c_str()).x);
  }
  const NodeType* clicked = nullptr;
  for (const Family family : families) {
    if (const NodeType* type = draw_family(family, widest + em(1.3F))) clicked = type;
  }
  return clicked;
}

/// Enter takes the first.
const NodeType* draw_matches(const std::string& query, bool entered) {
  const auto found = matching_types(query);
  if (found.empty()) wrapped_text("No node has that in its name or its help.", colour::dim);
  const NodeType* clicked = entered && !found.empty() ? found.front() : nullptr;
  for (const NodeType* type : found) {
    if (draggable_row(*type, 0)) clicked = type;
    wrapped_text(type->help, colour::dim);
  }
  return clicked;
}

}  // namespace

EditorIntents draw_palette(const Editor& editor, const Scene& scene, const Box& visible, std::string& query) {
  const WithFont small{Face::small};
  const WithStyle tight{ImGuiStyleVar_ItemSpacing, {em(0.3F), em(0.4F)}};
  ImGui::BeginDisabled(editor.read_only());
  ImGui::SetNextItemWidth(-FLT_MIN);
  const std::string before = query;
  ImGui::InputTextWithHint("##Search the palette", "Search the palette", &query, ImGuiInputTextFlags_EscapeClearsAll);
  const bool entered = ImGui::IsItemDeactivated() && enter_pressed();
  const NodeType* chosen = query.empty() ? draw_families() : draw_matches(query, entered);
  ImGui::EndDisabled();
  EditorIntents intents = report_search("palette", before, query);
  if (chosen == nullptr) return intents;
  query.clear();
  const Point at = next_spot(scene, editor.selection, visible);
  intents.emplace_back(intent::AddNode{.type = chosen->id, .at = at});
  intents.emplace_back(intent::Look{reveal(editor.viewport, visible, Box::below(at, card_size))});
  return intents;
}

}  // namespace tandem::ui
