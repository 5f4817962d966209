#pragma once

#include <span>
#include <string_view>

#include "harness/editors/common/canvas/command.hpp"

namespace tandem::ui {

/// In English. The sheet translates it.
struct Shortcut {
  std::string_view what;
  std::string_view how;
};

/// The popup that lists every key and gesture of the canvas. Call it in every frame.
void draw_shortcut_sheet(bool open_now, std::span<const Shortcut> gestures, std::span<const Command> commands);

}  // namespace tandem::ui
