#include "harness/editors/tree/canvas/renamer.hpp"

#include <algorithm>
#include <utility>

#include "harness/ui/widgets/keyboard.hpp"
#include "harness/ui/widgets/theme.hpp"
#include "support/translation.hpp"

namespace tandem::ui {

void Renamer::open(const Document& document, const EntityId& entity) {
  entity_ = entity;
  name_.set(document.get<std::string>(entity, field::name));
  name_.focus();
  opening_ = true;
}

EditorIntents Renamer::draw(const Stage& stage) {
  constexpr auto popup = "Rename";
  if (entity_.empty()) return {};
  if (std::exchange(opening_, false)) ImGui::OpenPopup(popup);
  const std::optional<Box> box = stage.drawing.around({entity_});
  const bool cancelled = !box || ImGui::IsKeyPressed(ImGuiKey_Escape);
  const float width = em(11);
  if (box) {
    const ImVec2 min = stage.lens.corner;
    const ImVec2 max = min + stage.lens.size - ImVec2{width, ImGui::GetFrameHeight()};
    const ImVec2 at = stage.lens.to_screen(box->min);
    ImGui::SetNextWindowPos({std::max(min.x, std::min(at.x, max.x)), std::max(min.y, std::min(at.y, max.y))});
  }
  const WithStyle unpadded{ImGuiStyleVar_WindowPadding, {1, 1}};
  if (ImGui::BeginPopup(popup)) {
    ImGui::SetNextItemWidth(width);
    name_.draw("##Rename", tr("Type a name"));
    const bool finished = cancelled || enter_pressed();
    if (finished) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    if (!finished) return {};
  }
  const EntityId entity = std::exchange(entity_, {});
  return cancelled ? EditorIntents{} : EditorIntents{intent::SetField{entity, field::name, name_.text()}};
}

}  // namespace tandem::ui
