#pragma once

#include <imgui.h>

#include <span>
#include <string>

#include "tasks/arena/game.hpp"

namespace tandem::ui {

/// Draws an arena in the current window.
struct ArenaPainter {
  ImVec2 origin;    ///< Where the level's top left corner is on the screen.
  float scale = 1;  ///< Pixels to the metre.
  ImDrawList& list = *ImGui::GetWindowDrawList();

  ImVec2 at(arena::Vec point) const {
    return origin + ImVec2{static_cast<float>(point.x), static_cast<float>(point.y)} * scale;
  }

  /// Small words, centred below a point of the screen.
  void caption(ImVec2 top, const std::string& words, ImU32 ink) const;
  void level(const arena::Level& level) const;
  void path(std::span<const arena::Vec> points, ImU32 ink, bool dashed) const;
  void guards_and_coins(const arena::World& world) const;
  /// `own` is the character that the tree runs.
  void bodies(const arena::World& world, arena::Role own) const;
};

}  // namespace tandem::ui
