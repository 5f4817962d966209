#include "harness/editors/common/model/framing.hpp"

#include <algorithm>

namespace tandem {

namespace {

/// Between what is shown and the edge of the canvas.
constexpr double edge_gap = 16;

}  // namespace

Viewport fit(const Box& box, Point canvas_size) {
  const Box padded = box.grown(3 * edge_gap);
  const double zoom =
      std::min(canvas_size.x / (padded.max.x - padded.min.x), canvas_size.y / (padded.max.y - padded.min.y));
  return {.centre = box.centre(), .zoom = std::clamp(zoom, min_zoom, 1.0)};
}

Viewport reveal(Viewport viewport, const Box& visible, const Box& box) {
  const Box padded = box.grown(edge_gap);
  viewport.centre.x += std::max(padded.max.x - visible.max.x, 0.0) + std::min(padded.min.x - visible.min.x, 0.0);
  viewport.centre.y += std::max(padded.max.y - visible.max.y, 0.0) + std::min(padded.min.y - visible.min.y, 0.0);
  return viewport;
}

}  // namespace tandem
