#pragma once

#include <string>

#include "harness/editors/story/panels/story_pane.hpp"

namespace tandem::ui {

/// The causes, effects, descriptions and controls, to drag into a story point.
void draw_component_library(const StoryPane& pane, std::string& query);

/// The items of a menu that adds a cause, or else a step. Returns the one that was chosen, or null.
const story::Component* draw_component_menu(Kind kind);

/// A field for a search, which the log is told of.
void draw_story_search(const StoryPane& pane, const char* place, const char* hint, std::string& query);

}  // namespace tandem::ui
