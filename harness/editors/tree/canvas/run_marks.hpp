#pragma once

#include "harness/client/game/play.hpp"
#include "harness/editors/common/canvas/lens.hpp"
#include "harness/editors/tree/model/diagram.hpp"

namespace tandem::ui {

/// Marks on the canvas: how each node and wire stands, breakpoints, and what went wrong in running.
void draw_run_marks(const Play& play, const Diagram& diagram, const Lens& lens);

}  // namespace tandem::ui
