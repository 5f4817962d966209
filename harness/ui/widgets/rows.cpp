#include "harness/ui/widgets/rows.hpp"

#include <algorithm>

#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"

namespace tandem::ui {

bool icon_row(const std::string& name, const RowLook& look, bool selected, float width) {
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const bool pressed = ImGui::Selectable(("##" + name).c_str(), selected, 0, {width, 0});
  probe::item(name);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddText({at.x + em(0.5F) - (ImGui::CalcTextSize(look.icon).x / 2), at.y}, look.ink, look.icon);
  list.AddText({at.x + em(1.3F), at.y}, ImGui::GetColorU32(colour::text), look.words.data(),
               look.words.data() + look.words.size());
  if (ImGui::GetDragDropPayload() == nullptr && !look.help.empty()) tooltip(look.help);
  return pressed;
}

bool selectable_row(const std::string& name, bool selected, float height) {
  ImGui::TableNextRow();
  ImGui::TableNextColumn();
  const ImVec2 start = ImGui::GetCursorPos();
  const WithColour fill{ImGuiCol_Header, colour::faded(colour::primary, 0.4F)};
  const WithStyle touching{ImGuiStyleVar_ItemSpacing, ImGui::GetStyle().CellPadding * 2};
  const bool pressed =
      ImGui::Selectable(("##" + name).c_str(), selected, ImGuiSelectableFlags_SpanAllColumns, {0, height});
  probe::item(name);
  ImGui::SetCursorPos(start);
  return pressed;
}

void visible_rows(std::size_t count, const std::function<void(std::size_t)>& row) {
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(count));
  while (clipper.Step()) {
    for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) row(static_cast<std::size_t>(index));
  }
}

void visible_rows(std::span<const float> bottoms, const std::function<void(std::size_t)>& row) {
  const auto top_of = [&](std::size_t index) { return index == 0 ? 0 : bottoms[index - 1]; };
  const float top = ImGui::GetScrollY();
  const float bottom = top + ImGui::GetWindowHeight();
  auto index = static_cast<std::size_t>(std::ranges::upper_bound(bottoms, top) - bottoms.begin());
  if (index > 0) ImGui::TableNextRow(0, top_of(index));
  for (; index < bottoms.size() && top_of(index) < bottom; ++index) row(index);
  if (index < bottoms.size()) ImGui::TableNextRow(0, bottoms.back() - top_of(index));
}

}  // namespace tandem::ui
