#pragma once

// Views that show a part of the canvas.

#include "harness/client/editor/intents.hpp"
#include "harness/editors/common/model/box.hpp"

namespace tandem {

/// Shows the whole box in a canvas of this size, never enlarged.
Viewport fit(const Box& box, Point canvas_size);

/// Pans no further than it takes to bring the box into what is visible.
Viewport reveal(Viewport viewport, const Box& visible, const Box& box);

}  // namespace tandem
