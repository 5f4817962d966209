#pragma once

#include <algorithm>
#include <cstddef>

#include "reports/figures/drawing.hpp"

namespace tandem::results {

/// Where one member's part of a figure goes.
struct MemberArea {
  std::size_t member = 0;  ///< From 0.
  reports::Point corner;
  double width = 0;
};

/// A figure with a part for each member, two abreast. `draw(drawing, area)` adds one, and returns how far down it
/// goes.
reports::Drawing draw_abreast(std::size_t members, const auto& draw) {
  const std::size_t abreast = std::min<std::size_t>(members, 2);
  reports::Drawing drawing{.width = reports::page_width};
  for (MemberArea area{.width = reports::page_width / static_cast<double>(abreast)}; area.member < members;
       ++area.member) {
    const std::size_t column = area.member % abreast;
    area.corner.x = area.width * static_cast<double>(column);
    if (column == 0) area.corner.y = drawing.height;
    const double bottom = draw(drawing, area);
    drawing.height = std::max(drawing.height, bottom);
  }
  return drawing;
}

}  // namespace tandem::results
