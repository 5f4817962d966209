#pragma once

#include <cstddef>

#include "reports/figures/means_chart.hpp"
#include "reports/figures/value_axis.hpp"

// What stands for the data in a chart of means.

namespace tandem::reports {

/// Where one panel's plot is.
struct PlotFrame {
  static constexpr double height = 170;

  double left = 0;
  double top = 0;
  double width = 0;
  std::size_t columns = 0;
  ValueAxis axis;

  double column_width() const { return width / static_cast<double>(columns); }
  double x(std::size_t column) const { return left + (column_width() * (static_cast<double>(column) + 0.5)); }
  double y(double value) const { return top + (height * (axis.high - value) / (axis.high - axis.low)); }
};

/// The width that each series of an interaction plot needs in a column.
constexpr double series_room = 26;

/// Where the middle of a cell is, counting as a bracket does.
double cell_x(const PlotFrame& frame, const MeansChart::Panel& panel, std::size_t cell);

/// The values of each series, and over them its means and their intervals.
void draw_marks(Drawing& drawing, const PlotFrame& frame, const MeansChart::Panel& panel, bool sequence);

constexpr double key_sample_width = 30;

/// A piece of the line of one of several series, with its marker.
void draw_key_sample(Drawing& drawing, Point left, std::size_t series);

}  // namespace tandem::reports
