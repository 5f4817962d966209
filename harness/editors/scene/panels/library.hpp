#pragma once

#include "harness/editors/common/canvas/stage.hpp"
#include "harness/editors/scene/model/scene.hpp"

namespace tandem::ui {

/// The prefabs. A click places one within `visible`, the part of the canvas that is in view.
EditorIntents draw_library(const Editor& editor, const Scene& scene, const Box& visible);

/// Shows a prefab that is dragged over the last item where it would land, and places it there when it is dropped.
EditorIntents accept_prefab(const Stage& stage);

}  // namespace tandem::ui
