#pragma once

#include <functional>

#include "harness/ui/editor/gestures.hpp"

namespace tandem::ui {

/// Pans and zooms by the wheel and the right or middle button, over the last item. Any view of a scene can use it.
Viewport navigate(const Lens& lens);

/// Draws over the cards, and under the canvas's own controls.
using Overlay = std::function<EditorIntents(const Stage&, const ScenePainter&)>;

/// The canvas that the person edits on. It fills the current window.
class Canvas {
 public:
  EditorIntents draw(const Editor& editor, const Scene& scene, const Overlay& overlay = {});

  /// As of the last frame.
  const Lens& lens() const { return lens_; }

 private:
  EditorIntents open_menu(const Stage& stage, const Hit& hit);

  Lens lens_;
  Gesture gesture_;
  NodePicker picker_;
};

}  // namespace tandem::ui
