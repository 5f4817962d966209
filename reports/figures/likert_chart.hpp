#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "reports/figures/drawing.hpp"

namespace tandem::reports {

/// Diverging stacked bars: the share of answers at each point of a scale, centred on its middle.
struct LikertChart {
  struct Bar {
    std::string label;
    std::vector<std::size_t> counts;  ///< One for each point.
  };
  struct Group {
    std::string title;
    std::vector<Bar> bars;
  };

  std::vector<std::string> points;  ///< Two or more labels, lowest first.
  std::vector<Group> groups;
};

Drawing draw(const LikertChart& chart);

}  // namespace tandem::reports
