#include "harness/editors/common/game/playing.hpp"

#include <algorithm>
#include <cmath>

#include "harness/ui/widgets/theme.hpp"

namespace tandem::ui {
namespace {

constexpr float closest_zoom = 4;
/// Pixels to the metre. In a panel too small for the level at this scale, the view follows the action.
constexpr float smallest_scale = 19;

/// Where a level's edge goes, so that it is centred if it fits and otherwise keeps the focus in view.
float level_edge(float room, float extent, float focus) {
  return extent <= room ? (room - extent) / 2 : std::clamp((room / 2) - focus, room - extent, 0.0F);
}

}  // namespace

void GameStage::draw_ground(ImVec2 size, arena::Vec metres, arena::Vec focus,
                            const std::function<void(const ArenaPainter&)>& paint) const {
  size = {std::max(size.x, 1.0F), std::max(size.y, em(4))};
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  ImGui::InvisibleButton("Arena", size);
  if (ImGui::IsItemHovered()) zoom = std::clamp(zoom * std::pow(1.125F, ImGui::GetIO().MouseWheel), 1.0F, closest_zoom);
  const ImVec2 extent = ArenaPainter{}.at(metres);
  const float scale = std::max(std::min(size.x / extent.x, size.y / extent.y), smallest_scale) * zoom;
  const ImVec2 kept = ArenaPainter{.scale = scale}.at(focus);
  const ArenaPainter painter{.origin = corner + ImVec2{level_edge(size.x, extent.x * scale, kept.x),
                                                       level_edge(size.y, extent.y * scale, kept.y)},
                             .scale = scale};
  painter.list.PushClipRect(corner, corner + size, true);
  painter.list.AddRectFilled(corner, corner + size, colour::canvas);
  paint(painter);
  painter.list.PopClipRect();
  if (steers) painter.list.AddRect(corner, corner + size, colour::accent);
}

arena::Input GameStage::walking() const {
  const auto held = [&](ImGuiKey one, ImGuiKey other) {
    return steers && (ImGui::IsKeyDown(one) || ImGui::IsKeyDown(other)) ? 1 : 0;
  };
  return {.x = static_cast<std::int8_t>(held(ImGuiKey_D, ImGuiKey_RightArrow) - held(ImGuiKey_A, ImGuiKey_LeftArrow)),
          .y = static_cast<std::int8_t>(held(ImGuiKey_S, ImGuiKey_DownArrow) - held(ImGuiKey_W, ImGuiKey_UpArrow))};
}

}  // namespace tandem::ui
