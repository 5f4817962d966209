#pragma once

#include <imgui.h>

#include <functional>
#include <string_view>
#include <vector>

#include "harness/editors/common/canvas/stage.hpp"

namespace tandem::ui {

/// The one declaration of a command of the canvas, for its keys, the menu, the buttons and the shortcut sheet.
struct Command {
  using Run = std::function<EditorIntents(const Stage&)>;

  const char* name = "";  ///< In English, as the log has it. It and `keys` are translated where they are shown.
  Run run;
  bool (*applies)(const Editor&) = [](const Editor&) { return true; };
  const char* keys = "";  ///< In words.
  std::vector<ImGuiKeyChord> chords;
  /// Typing one of these runs it too, wherever the keyboard has them. None is a letter, which may begin a name.
  std::u32string_view characters;
  bool edits = true;
  bool repeats = false;  ///< While its key is held.
  bool in_menu = false;
  const char* button = nullptr;  ///< The icon of its button in the corner.
};

/// The arrow keys, alone and with Shift, and the way that those just pressed point.
std::vector<ImGuiKeyChord> arrow_chords();
Point arrows_pressed();

}  // namespace tandem::ui
