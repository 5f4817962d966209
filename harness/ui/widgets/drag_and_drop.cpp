#include "harness/ui/widgets/drag_and_drop.hpp"

#include <imgui.h>

namespace tandem::ui {

void offer_for_dragging(const char* kind, std::string_view text) {
  if (!ImGui::BeginDragDropSource(ImGuiDragDropFlags_SourceNoPreviewTooltip)) return;
  ImGui::SetDragDropPayload(kind, text.data(), text.size());
  ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  ImGui::EndDragDropSource();
}

std::optional<Dragged> dragged_over(const char* kind) {
  if (!ImGui::BeginDragDropTarget()) return std::nullopt;
  std::optional<Dragged> dragged;
  if (const ImGuiPayload* payload = ImGui::AcceptDragDropPayload(kind, ImGuiDragDropFlags_AcceptPeekOnly)) {
    dragged = {.text = {static_cast<const char*>(payload->Data), static_cast<std::size_t>(payload->DataSize)},
               .dropped = payload->IsDelivery()};
  }
  ImGui::EndDragDropTarget();
  return dragged;
}

}  // namespace tandem::ui
