#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "reports/drawing.hpp"

namespace tandem::reports {

/// Panels of columns. Each column shows its values as points, beside their mean and its 95% interval.
struct MeansChart {
  /// Of more values than this, a column shows this many, evenly spaced in rank.
  static constexpr std::size_t most_points = 300;
  /// A panel with more brackets than this marks them with stars, which stack closer than numbers.
  static constexpr std::size_t most_numbered_brackets = 6;

  struct Column {
    std::string label;
    std::vector<double> values;  ///< With none, the column is left blank.
    std::string group;           ///< Neighbours that have the same one share it as a second label.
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
  std::vector<Panel> panels;  ///< At least one.
  bool one_scale = true;      ///< Otherwise each panel has its own.
  bool sequence = false;      ///< The columns follow one another, so a line joins their means.
};

Drawing draw(const MeansChart& chart);

}  // namespace tandem::reports
