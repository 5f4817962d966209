#pragma once

#include <imgui.h>

#include <functional>

#include "harness/editors/common/canvas/drawing.hpp"
#include "harness/editors/common/panel.hpp"

namespace tandem::ui {

/// The canvas in this frame.
struct Stage {
  const Editor& editor;
  const Drawing& drawing;
  Lens lens;

  Point pointer() const { return lens.to_canvas(ImGui::GetMousePos()); }
  /// Asks for this view, unless it is the present one.
  EditorIntents look(const Viewport& viewport) const {
    return viewport == lens.viewport ? EditorIntents{} : EditorIntents{intent::Look{viewport}};
  }
};

/// Draws over the work, and under the canvas's own controls.
using Overlay = std::function<EditorIntents(const Stage&)>;

}  // namespace tandem::ui
