#pragma once

#include "harness/editors/story/panels/story_pane.hpp"

namespace tandem::ui {

/// The arcs of the selected point, or what the selected component does, and their problems.
void draw_story_inspector(const StoryPane& pane);

}  // namespace tandem::ui
