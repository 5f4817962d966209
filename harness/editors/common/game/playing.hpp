#pragma once

#include <imgui.h>

#include <functional>
#include <string>

#include "harness/client/game/play.hpp"
#include "harness/editors/common/game/arena_painter.hpp"

namespace tandem::ui {

/// The part of the Game panel that a craft fills, in this frame.
struct GameStage {
  const Play& play;
  const Editor& editor;
  ImVec2 room;          ///< From the cursor.
  float& zoom;          ///< The wheel changes it.
  bool steers = false;  ///< The keys are the game's.

  /// Makes the ground the next item, and has `paint` draw on it. If it does not fit, the focus stays in view.
  void draw_ground(ImVec2 size, arena::Vec metres, arena::Vec focus,
                   const std::function<void(const ArenaPainter&)>& paint) const;
  /// WASD and the arrows.
  arena::Input walking() const;
};

/// How a craft's work is tried in the game.
struct Playing {
  /// "Press Play to try your scene.", with the icon of that button for its name.
  std::string (*invitation)(const char* button, const Play&) = nullptr;
  const char* steering = "";                            ///< Explains the keys.
  bool (*takes_breakpoint)(const EntityId&) = nullptr;  ///< Null if nothing does.
  /// Draws the run, or with none the game as it would begin. Returns what the player does.
  arena::Input (*draw)(const GameStage&) = nullptr;
  /// How a person's run has ended, or else empty.
  std::string (*ending)(const Run&) = nullptr;
};

}  // namespace tandem::ui
