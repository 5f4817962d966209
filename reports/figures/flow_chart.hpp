#pragma once

#include <string>
#include <vector>

#include "reports/figures/drawing.hpp"

namespace tandem::reports {

/// Boxes from top to bottom, with those who left between two of them to the side.
struct FlowChart {
  struct Stage {
    std::string title;
    std::string count;
    std::vector<std::string> losses;  ///< On the way to the next stage.
  };

  std::vector<Stage> stages;
};

Drawing draw(const FlowChart& chart);

}  // namespace tandem::reports
