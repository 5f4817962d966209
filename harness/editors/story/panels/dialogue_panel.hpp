#pragma once

#include "harness/editors/story/panels/story_pane.hpp"

namespace tandem::ui {

/// One person's lines and the player's replies, as a graph from left to right.
class DialoguePanel {
 public:
  void draw(const StoryPane& pane);

 private:
  void draw_chooser(const StoryPane& pane, const std::vector<EntityId>& people);

  EntityId person_;
  EntityId typed_in_;  ///< The new line whose words were last given the keyboard.
};

}  // namespace tandem::ui
