#pragma once

#include "harness/editors/common/canvas/drawing.hpp"

// The ways to move round a canvas. Any view of one can use them.

namespace tandem::ui {

constexpr double zoom_per_notch = 1.125;

/// Whether a key is held that makes the left button pan.
bool hand_held();

/// Pans and zooms by the wheel, the trackpad and dragging, over the last item.
Viewport navigate(const Lens& lens);

/// Takes the input over a canvas where nothing can be picked up: the left button pans too, and things have tooltips.
Viewport browse(const char* name, const Lens& lens, const Drawing& drawing);

/// Shows the whole box however small that makes it, clear of a line of text at the top.
Viewport fitted_below_caption(const Lens& lens, const Box& bounds);

}  // namespace tandem::ui
