#pragma once

#include "harness/ui/editor/panel.hpp"

namespace tandem::ui {

/// Undo and Redo, and in Async a Sync button for each partner, on the current line.
EditorIntents draw_toolbar(const Editor& editor);

}  // namespace tandem::ui
