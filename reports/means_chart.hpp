#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "reports/drawing.hpp"

namespace tandem::reports {

/// Panels on one scale. Each column shows its values as points, beside their mean and its 95% interval.
struct MeansChart {
  struct Column {
    std::string label;
    std::vector<double> values;  ///< With none, the column is left blank.
  };
  /// A comparison of two columns, the earlier first.
  struct Bracket {
    std::size_t from = 0;
    std::size_t to = 0;
    double p = 1;
    bool significant = false;
  };
  struct Panel {
    std::string title;
    std::vector<Column> columns;
    std::vector<Bracket> brackets;
  };

  std::string axis;
  std::vector<Panel> panels;  ///< Some column must have a value.
};

Drawing draw(const MeansChart& chart);

}  // namespace tandem::reports
