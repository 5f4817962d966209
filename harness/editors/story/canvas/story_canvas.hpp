#pragma once

#include "harness/client/game/play.hpp"
#include "harness/editors/common/canvas/canvas.hpp"
#include "harness/editors/story/story_drawing.hpp"

namespace tandem::ui {

/// The graph of story points. It fills the current window.
class StoryCanvas {
 public:
  explicit StoryCanvas(const StoryDrawing& drawing);

  /// `chosen` is the point that the panel below shows.
  EditorIntents draw(const Editor& editor, const Play* play, const EntityId& chosen, const Overlay& overlay);
  const Lens& lens() const { return canvas_.lens(); }
  intent::Hover hover() const { return {.cursor = canvas_.pointer()}; }

 private:
  EditorIntents keep_fitted(const Stage& stage);
  EditorIntents take_pointer(const Stage& stage);
  EditorIntents pull_arc(const Stage& stage);

  const StoryDrawing& drawing_;
  Canvas canvas_;
  EntityId pulled_from_;            ///< The point that an arc is being dragged from.
  std::optional<Viewport> fitted_;  ///< Until the view is moved from this, it keeps the whole graph in sight.
  bool fitting_ = false;            ///< Whether it does in this frame. A large graph would be too small to read.
};

}  // namespace tandem::ui
