#pragma once

// The canvas's commands, each declared once for its keys and its place in the menu.

#include "harness/ui/editor/gestures.hpp"

namespace tandem::ui {

/// What the keys ask for, unless they belong to a field or a popup.
EditorIntents shortcuts(const Stage& stage);

/// The items of the menu of the selected nodes.
EditorIntents draw_command_menu(const Stage& stage);

}  // namespace tandem::ui
