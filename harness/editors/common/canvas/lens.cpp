#include "harness/editors/common/canvas/lens.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>

namespace tandem::ui {

ImVec2 Lens::to_screen(Point point) const {
  const ImVec2 exact =
      corner + size / 2 + ImVec2{scaled(point.x - viewport.centre.x), scaled(point.y - viewport.centre.y)};
  return {std::round(exact.x), std::round(exact.y)};  // Edges and text blur between pixels.
}

Point Lens::to_canvas(ImVec2 position) const {
  const ImVec2 offset = position - corner - size / 2;
  return {viewport.centre.x + (offset.x / viewport.zoom), viewport.centre.y + (offset.y / viewport.zoom)};
}

Viewport Lens::panned(ImVec2 by) const { return {.centre = to_canvas(corner + size / 2 - by), .zoom = viewport.zoom}; }

Viewport Lens::zoomed(double factor, ImVec2 anchor) const {
  const Point fixed = to_canvas(anchor);
  const double zoom = std::clamp(viewport.zoom * factor, min_zoom, max_zoom);
  const double shrink = viewport.zoom / zoom;
  return {.centre = {std::lerp(fixed.x, viewport.centre.x, shrink), std::lerp(fixed.y, viewport.centre.y, shrink)},
          .zoom = zoom};
}

Wire::Wire(ImVec2 from, ImVec2 to) {
  const ImVec2 bend{0, std::max(std::abs(to.y - from.y) * 0.6F, std::min(std::abs(to.x - from.x) / 4, 24.0F))};
  points = {from, from + bend, to - bend, to};
}

bool Wire::passes(ImVec2 position, float reach) const {
  ImRect hull{points.front(), points.front()};
  for (const ImVec2 point : points) hull.Add(point);
  hull.Expand(reach);
  if (!hull.Contains(position)) return false;
  constexpr int segments = 16;
  const ImVec2 nearest = ImBezierCubicClosestPoint(points[0], points[1], points[2], points[3], position, segments);
  return ImLengthSqr(nearest - position) <= reach * reach;
}

}  // namespace tandem::ui
