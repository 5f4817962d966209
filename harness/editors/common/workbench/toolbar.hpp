#pragma once

#include "harness/editors/common/panel.hpp"

namespace tandem::ui {

/// Undo and Redo, on the current line.
EditorIntents draw_toolbar(const Editor& editor);

}  // namespace tandem::ui
