#pragma once

#include <imgui.h>

#include <vector>

#include "harness/client/game/play.hpp"

namespace tandem::ui {

using PlayIntents = std::vector<PlayIntent>;

/// The arena with its controls. It takes the keyboard from when the game is started until a click elsewhere.
class GamePanel {
 public:
  PlayIntents draw(const Play& play, const Editor& editor);
  void take_keyboard() { steering_ = true; }

 private:
  float zoom_ = 1;
  bool steering_ = false;
};

/// The checks, as they stand for the tree that is handed in. A click plays one.
PlayIntents draw_checks(const Play& play);

}  // namespace tandem::ui
