#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "analysis/results.hpp"
#include "reports/figures/drawing.hpp"

namespace tandem::reports {

/// Panels of columns, which show values as dots beside their mean and its intervals. With several series, a panel is
/// an interaction plot.
struct MeansChart {
  /// Of more values than this, a cell shows this many, evenly spaced in rank.
  static constexpr std::size_t most_points = 300;
  /// As many as have a look of their own in greyscale.
  static constexpr std::size_t most_series = 6;

  struct Cell {
    std::vector<double> values;                  ///< With none, the cell is left blank.
    std::optional<analysis::Interval> within;    ///< A thick bar.
    std::optional<analysis::Interval> ordinary;  ///< A thin bar.
  };
  struct Series {
    std::string label;
    std::vector<Cell> cells;  ///< By column.
    bool paired = false;      ///< The cells that are not blank hold the same units in the same order.
  };
  /// Two cells that differ, the earlier first. Cells are counted from the left: by column, and within it by series.
  struct Bracket {
    std::size_t from = 0;
    std::size_t to = 0;
  };
  struct Panel {
    std::string title;
    std::string factor;  ///< What the columns are levels of.
    std::vector<std::string> columns;
    std::string series_factor;   ///< Likewise. Panels that have the same one have the same series.
    std::vector<Series> series;  ///< At least one.
    std::vector<Bracket> brackets;
  };
  struct Limit {
    double value = 0;
    std::string label;
  };

  std::string axis;
  std::vector<Panel> panels;                ///< At least one.
  std::optional<analysis::Interval> range;  ///< Of a rating.
  std::vector<Limit> limits;                ///< Falling.
  bool one_scale = true;                    ///< Otherwise each panel has its own.
  bool sequence = false;                    ///< The columns follow one another, so a line always joins their means.
};

Drawing draw(const MeansChart& chart);

}  // namespace tandem::reports
