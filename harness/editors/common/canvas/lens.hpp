#pragma once

#include <imgui.h>

#include <array>

#include "harness/editors/common/model/framing.hpp"

namespace tandem::ui {

/// Maps a canvas onto a rectangle of the screen.
struct Lens {
  ImVec2 corner;
  ImVec2 size;
  Viewport viewport;

  float scaled(double length) const { return static_cast<float>(length * viewport.zoom); }
  ImVec2 to_screen(Point point) const;
  Point to_canvas(ImVec2 position) const;
  Box visible() const { return {to_canvas(corner), to_canvas(corner + size)}; }

  /// The view after the content is pulled this far across the screen.
  Viewport panned(ImVec2 by) const;
  /// The view after zooming, with what is at `anchor` staying there.
  Viewport zoomed(double factor, ImVec2 anchor) const;
  Viewport fitted(const Box& box) const { return fit(box, {size.x, size.y}); }
};

/// The Bézier curve on the screen from a parent's dot down to a child's.
struct Wire {
  Wire(ImVec2 from, ImVec2 to);

  ImVec2 middle() const { return (points.front() + points.back()) / 2; }
  bool passes(ImVec2 position, float reach) const;

  std::array<ImVec2, 4> points;
};

}  // namespace tandem::ui
