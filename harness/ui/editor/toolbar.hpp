#pragma once

#include "harness/ui/editor/panel.hpp"

namespace tandem::ui {

/// Undo and Redo, on the current line.
EditorIntents draw_toolbar(const Editor& editor);

}  // namespace tandem::ui
