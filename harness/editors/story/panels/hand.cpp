#include "harness/editors/story/panels/hand.hpp"

#include <fmt/format.h>

#include <utility>

#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"

namespace tandem::ui {

void Hand::offer(const Held& thing) {
  if (ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  if (!ImGui::IsItemActive() || !ImGui::IsMouseDragging(ImGuiMouseButton_Left) || dragging_) return;
  held_ = thing;
  dragging_ = true;
}

bool Hand::put_down_in(ImVec2 min, ImVec2 max) {
  const bool over = !put_down_ && ImGui::IsMouseHoveringRect(min, max) &&
                    ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(min, max, colour::faded(colour::success, over ? 0.4F : 0.14F), em(0.3F));
  list.AddRect(min, max, colour::success, em(0.3F), 0, over ? 2 : 1);
  if (!over || !ImGui::IsMouseReleased(ImGuiMouseButton_Left)) return false;
  return put_down_ = true;
}

void Hand::finish() {
  const bool released = dragging_ && !ImGui::IsMouseDown(ImGuiMouseButton_Left);
  const bool cancelled = ImGui::IsKeyPressed(ImGuiKey_Escape) || ImGui::IsMouseClicked(ImGuiMouseButton_Right);
  std::optional<Held> picked = std::exchange(picked_, {});
  if (std::exchange(put_down_, false) || released || cancelled) {
    held_.reset();
  } else if (picked) {
    held_ = held_ && held_->words == picked->words ? std::nullopt : std::move(picked);
  }
  dragging_ = dragging_ && !released;
  probe::value("In hand", held_ ? held_->words : "");
  if (!held_) return;
  const WithFont small{Face::small};
  const std::string words = fmt::format("{} {}{}{}", held_->emblem.icon, held_->words, dragging_ ? "" : "\n",
                                        dragging_ ? "" : tr("Click a green place, or press Escape."));
  const ImVec2 corner = ImGui::GetMousePos() + ImVec2{em(0.9F), em(0.9F)};
  const ImVec2 padding{em(0.4F), em(0.25F)};
  ImDrawList& list = *ImGui::GetForegroundDrawList();
  list.AddRectFilled(corner, corner + ImGui::CalcTextSize(words.c_str()) + (padding * 2), colour::raised, em(0.3F));
  list.AddRect(corner, corner + ImGui::CalcTextSize(words.c_str()) + (padding * 2), held_->emblem.ink, em(0.3F));
  list.AddText(corner + padding, colour::text, words.c_str());
}

}  // namespace tandem::ui
