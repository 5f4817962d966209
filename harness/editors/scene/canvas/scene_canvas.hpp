#pragma once

#include <optional>

#include "harness/editors/common/canvas/canvas.hpp"
#include "harness/editors/scene/canvas/handling.hpp"
#include "harness/editors/scene/scene_drawing.hpp"

namespace tandem::ui {

/// The canvas that a scene is edited on. It fills the current window.
class SceneCanvas {
 public:
  explicit SceneCanvas(const SceneDrawing& drawing);

  EditorIntents draw(const Editor& editor, const Overlay& overlay);

  const Lens& lens() const { return canvas_.lens(); }
  intent::Hover hover() const { return {.cursor = canvas_.pointer(), .dragging = handling_.dragged()}; }

 private:
  EditorIntents work(const SceneStage& stage);

  const SceneDrawing& drawing_;
  Canvas canvas_;
  Handling handling_;
  std::optional<Viewport> fitted_;  ///< Until the view is moved from this, it keeps the whole ground in sight.
};

}  // namespace tandem::ui
