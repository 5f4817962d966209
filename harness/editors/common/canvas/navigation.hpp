#pragma once

// The ways to move round a scene. Any view of one can use them.

#include "harness/editors/common/canvas/lens.hpp"

namespace tandem::ui {

constexpr double zoom_per_notch = 1.125;

/// Whether a key is held that makes the left button pan.
bool hand_held();

/// Pans and zooms by the wheel, the trackpad and dragging, over the last item.
Viewport navigate(const Lens& lens);

/// Takes the input over a canvas where nothing can be picked up: the left button pans too, and cards have tooltips.
Viewport browse(const char* name, const Lens& lens, const Scene& scene);

/// Shows the whole box, clear of a line of text at the top.
Viewport fitted_below_caption(const Lens& lens, const Box& bounds);

/// The whole scene in the bottom right corner, where a press moves the view. It is there only while it is of use.
Viewport draw_minimap(const Scene& scene, const Lens& lens);

}  // namespace tandem::ui
