#pragma once

#include "harness/editors/common/canvas/lens.hpp"
#include "harness/editors/tree/model/diagram.hpp"

namespace tandem::ui {

/// The whole diagram in the bottom right corner, where a press moves the view. It is there only while it is of use.
Viewport draw_minimap(const Diagram& diagram, const Lens& lens);

}  // namespace tandem::ui
