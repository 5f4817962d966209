#include "harness/editors/common/canvas/navigation.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <string>

#include "harness/editors/common/model/framing.hpp"
#include "harness/ui/widgets/text.hpp"
#include "harness/ui/widgets/theme.hpp"

namespace tandem::ui {
namespace {

/// A browser counts this many pixels of scrolling as a notch, so the canvas follows the fingers.
constexpr float pan_per_notch = 100;
/// A stroke on a trackpad may happen to give a whole notch, so it is taken to last this long after its latest step.
constexpr float stroke_s = 0.3F;

/// A wheel turns by whole notches and only up and down.
bool trackpad_scrolling() {
  const ImGuiIO& io = ImGui::GetIO();
  const auto now = static_cast<float>(ImGui::GetTime());
  float& stroke_ends = *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID("Trackpad stroke"));
  if (io.MouseWheelH != 0 || io.MouseWheel != std::round(io.MouseWheel)) stroke_ends = now + stroke_s;
  return now < stroke_ends;
}

}  // namespace

bool hand_held() {
  return !ImGui::GetIO().WantTextInput && (ImGui::IsKeyDown(ImGuiKey_Space) || ImGui::GetIO().KeyAlt);
}

Viewport navigate(const Lens& lens) {
  const ImGuiIO& io = ImGui::GetIO();
  const bool pulling = ImGui::IsMouseDragging(ImGuiMouseButton_Right) ||
                       ImGui::IsMouseDragging(ImGuiMouseButton_Middle) ||
                       (hand_held() && ImGui::IsMouseDragging(ImGuiMouseButton_Left));
  if (ImGui::IsItemActive() && pulling) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
    return lens.panned(io.MouseDelta);
  }
  if (!ImGui::IsItemHovered() || (io.MouseWheel == 0 && io.MouseWheelH == 0)) return lens.viewport;
  if (!io.KeyCtrl && trackpad_scrolling()) return lens.panned(ImVec2{io.MouseWheelH, io.MouseWheel} * pan_per_notch);
  return lens.zoomed(std::pow(zoom_per_notch, io.MouseWheel), io.MousePos);
}

Viewport browse(const char* name, const Lens& lens, const Drawing& drawing) {
  ImGui::SetNextItemAllowOverlap();
  ImGui::InvisibleButton(name, lens.size, ImGuiButtonFlags_MouseButtonMask_);
  if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left))
    return lens.panned(ImGui::GetIO().MouseDelta);
  const std::string words = ImGui::IsItemHovered() ? drawing.words_at(lens.to_canvas(ImGui::GetMousePos())) : "";
  if (!words.empty()) tooltip(words);
  return navigate(lens);
}

Viewport fitted_below_caption(const Lens& lens, const Box& bounds) {
  const float caption_height = em(1.6F);
  const ImVec2 room = ImMax(lens.size - ImVec2{em(0.7F), caption_height + em(0.5F)}, {1, 1});
  const Point extent = size_of(bounds.grown(1));
  Viewport viewport{.centre = bounds.centre(), .zoom = std::min({room.x / extent.x, room.y / extent.y, 1.0})};
  viewport.centre.y -= caption_height / 2 / viewport.zoom;
  return viewport;
}

}  // namespace tandem::ui
