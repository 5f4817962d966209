#pragma once

#include <span>

#include "harness/editors/common/canvas/command.hpp"

// The ways to run a canvas's commands.

namespace tandem::ui {

/// Whether keys are the canvas's, and not a field's or a popup's.
bool keys_are_free();

/// Where several have the same keys, the first that applies runs.
EditorIntents shortcuts(const Stage& stage, std::span<const Command> commands);

/// The items of the menu of what is selected.
EditorIntents draw_command_menu(const Stage& stage, std::span<const Command> commands);

/// Continues the current line.
EditorIntents draw_command_buttons(const Stage& stage, std::span<const Command> commands);

}  // namespace tandem::ui
