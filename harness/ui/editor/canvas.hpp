#pragma once

#include "harness/ui/editor/gestures.hpp"

namespace tandem::ui {

/// Pans and zooms by the wheel and the right or middle button, over the last item. Any view of a scene can use it.
Viewport navigate(const Lens& lens);

/// The canvas that the person edits on. It fills the current window.
class Canvas {
 public:
  EditorIntents draw(const Editor& editor, const Scene& scene);

  /// As of the last frame.
  const Lens& lens() const { return lens_; }

 private:
  EditorIntents open_menu(const Stage& stage, const Hit& hit);

  Lens lens_;
  Gesture gesture_;
  NodePicker picker_;
};

}  // namespace tandem::ui
