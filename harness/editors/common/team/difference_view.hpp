#pragma once

#include "harness/editors/common/model/marks.hpp"
#include "harness/editors/common/team/parts.hpp"

namespace tandem::ui {

/// Turns the difference view on and off; with several trees to compare with, by a menu.
EditorIntents draw_differences_button(const Editor& editor);

/// Ghosts and marks, and a tooltip for the one under the pointer.
void draw_differences(const Editor& editor, const Comparison& comparison, const Lens& lens);

/// Clicking an entry brings its marks into view.
EditorIntents draw_legend(const Editor& editor, const Marks& marks, const Lens& lens);

}  // namespace tandem::ui
