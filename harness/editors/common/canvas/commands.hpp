#pragma once

// The canvas's commands.

#include "harness/editors/tree/canvas/node_picker.hpp"
#include "harness/editors/tree/canvas/renamer.hpp"
#include "harness/editors/tree/canvas/search.hpp"

namespace tandem::ui {

/// What commands can open.
struct Tools {
  NodePicker picker;
  CanvasSearch search;
  Renamer renamer;
  bool sheet_wanted = false;
};

/// Whether keys are the canvas's, and not a field's or a popup's.
bool keys_are_free();

EditorIntents shortcuts(const Stage& stage, Tools& tools);

/// The items of the menu of what is selected.
EditorIntents draw_command_menu(const Stage& stage, Tools& tools);

/// Continues the current line.
EditorIntents draw_command_buttons(const Stage& stage, Tools& tools);

struct Shortcut {
  std::string_view what;
  std::string_view how;
};

/// Every command that has keys.
std::vector<Shortcut> command_shortcuts(bool scenery);

}  // namespace tandem::ui
