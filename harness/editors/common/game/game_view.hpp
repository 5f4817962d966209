#pragma once

#include "harness/editors/common/dock/dock.hpp"
#include "harness/editors/common/game/game_panel.hpp"

namespace tandem::ui {

/// What a game adds to the editor.
class GameView {
 public:
  /// The Play button, which continues the current line.
  PlayIntents draw_toolbar(const Play& play, Dock& dock);
  /// Drawing them adds to `intents`. All the arguments must outlast the panels.
  std::vector<Panel> panels(const Play& play, const Editor& editor, Dock& dock, PlayIntents& intents);

  /// Shows again what Play hid to make room.
  static void bring_back(Dock& dock);

 private:
  GamePanel panel_;
  std::size_t watched_ = 0;  ///< How many checks were asked for in the last frame.
};

}  // namespace tandem::ui
