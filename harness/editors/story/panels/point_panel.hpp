#pragma once

#include "harness/editors/story/panels/story_pane.hpp"

namespace tandem::ui {

/// One story point: its causes and all that is in them, as sentences.
class PointPanel {
 public:
  void draw(const StoryPane& pane, const EntityId& point);

 private:
  std::uint64_t spotlight_serial_ = 0;
};

}  // namespace tandem::ui
