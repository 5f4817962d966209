#pragma once

#include "harness/client/editor/editor.hpp"
#include "harness/editors/common/panel.hpp"
#include "harness/editors/scene/model/scene.hpp"

namespace tandem::ui {

/// The scene's objects as an outline. Dragging one onto a group or a guard puts it under that. With
/// `reveal`, it scrolls to the selection.
EditorIntents draw_hierarchy(const Editor& editor, const Scene& scene, bool reveal);

}  // namespace tandem::ui
