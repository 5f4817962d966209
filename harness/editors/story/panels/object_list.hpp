#pragma once

#include <string>

#include "harness/editors/story/panels/story_pane.hpp"

namespace tandem::ui {

/// All that can fill a slot: the scene's objects, the lines of each person, and the story points.
void draw_object_list(const StoryPane& pane, std::string& query);

}  // namespace tandem::ui
