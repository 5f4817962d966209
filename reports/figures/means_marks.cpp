#include "reports/figures/means_marks.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <numeric>

#include "analysis/numerics/moments.hpp"

namespace tandem::reports {
namespace {

/// Series differ in marker, dashes and place as well as in colour, so no meaning rests on hue.
struct SeriesLook {
  Colour dots = ink;
  Colour means = ink;
  int corners = 4;
  double turn = 0;  ///< Of the marker, in corners. With none, one points up.
  bool hollow = false;
  double dash = 0;
};

/// Further than a marker, so that one cannot hide a short interval.
constexpr double cap_reach = 6.5;

constexpr SeriesLook lone_look{.dots = 0x0072b2, .turn = 0.5};

/// Dots are in Okabe and Ito's palette for colour blindness, and means in darker shades of it.
constexpr std::array<SeriesLook, MeansChart::most_series> series_looks{{
    {.dots = 0x0072b2, .means = 0x004a75, .turn = 0.5},
    {.dots = 0xd55e00, .means = 0xb04a00, .corners = 16, .hollow = true, .dash = 6},
    {.dots = 0x009e73, .means = 0x006b4e, .corners = 3, .dash = 2},
    {.dots = 0xcc79a7, .means = 0x9a3f73, .hollow = true, .dash = 11},
    {.dots = 0xe69f00, .means = 0x8a5f00, .corners = 3, .turn = 0.5, .hollow = true},
    {.dots = muted_ink, .means = ink, .corners = 16, .dash = 4},
}};

void draw_marker(Drawing& drawing, Point centre, const SeriesLook& look) {
  const auto polygon = [&](double to_side, Colour colour) {
    const double half_angle = std::numbers::pi / look.corners;
    const double radius = to_side / std::cos(half_angle);
    Polygon shape{.colour = colour};
    for (int corner = 0; corner < look.corners; ++corner) {
      const double angle = 2 * half_angle * (corner + look.turn);
      shape.points.push_back({centre.x + (radius * std::sin(angle)), centre.y - (radius * std::cos(angle))});
    }
    drawing.add(std::move(shape));
  };
  const double to_side = look.corners == 3 ? 2.6 : look.corners == 4 ? 3.2 : 3.8;
  polygon(to_side, look.means);
  if (look.hollow) polygon(to_side - 1.3, white);
}

Line means_line(const SeriesLook& look) { return {.colour = look.means, .width = 1.8, .dash = look.dash}; }

/// The places of the values that are drawn, lowest value first.
std::vector<std::size_t> shown_among(const std::vector<double>& values) {
  std::vector<std::size_t> ranked(values.size());
  std::iota(ranked.begin(), ranked.end(), 0);  // NOLINT(modernize-use-ranges): C++20 has no ranges::iota.
  std::ranges::stable_sort(ranked, {}, [&](std::size_t place) { return values[place]; });
  if (ranked.size() <= MeansChart::most_points) return ranked;
  std::vector<std::size_t> shown;
  for (std::size_t point = 0; point < MeansChart::most_points; ++point) {
    shown.push_back(ranked[point * (ranked.size() - 1) / (MeansChart::most_points - 1)]);
  }
  return shown;
}

/// Draws one series. Its dots stand to the left of its means, in every column.
struct SeriesPainter {
  Drawing& drawing;
  const PlotFrame& frame;
  const MeansChart::Series& series;
  SeriesLook look;
  double dots_offset = 0;  ///< Of the rightmost dot, from the middle of a column.
  double dots_width = 0;
  double mean_offset = 0;
  double strength = 1;  ///< Of the dots and their lines.

  std::vector<std::size_t> filled_columns() const {
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < series.cells.size(); ++column) {
      if (!series.cells[column].values.empty()) columns.push_back(column);
    }
    return columns;
  }

  /// Of columns that hold the same units. The more there are, the fainter each is.
  void units(const std::vector<std::size_t>& columns) const {
    std::vector<double> totals(series.cells[columns.front()].values.size());
    for (const std::size_t column : columns) {
      std::ranges::transform(totals, series.cells[column].values, totals.begin(), std::plus{});
    }
    const std::vector<std::size_t> shown = shown_among(totals);
    const double sparseness = std::min(1.0, std::sqrt(10 / static_cast<double>(shown.size())));
    double jitter = 0.5;
    for (const std::size_t unit : shown) {
      Line line{.colour = look.dots, .width = 0.8, .opacity = 0.55 * strength * sparseness};
      for (const std::size_t column : columns) {
        line.points.push_back(
            {frame.x(column) + dots_offset - (dots_width * jitter), frame.y(series.cells[column].values[unit])});
        drawing.add(Dot{.centre = line.points.back(),
                        .radius = 1.2 + (1.5 * strength * sparseness),
                        .colour = look.dots,
                        .opacity = strength * (0.3 + (0.4 * sparseness))});
      }
      if (columns.size() > 1) drawing.add(std::move(line));
      // Steps of the golden ratio spread neighbouring values evenly, and the same way each time.
      jitter = std::fmod(jitter + std::numbers::phi, 1);
    }
  }

  void values() const {
    const std::vector<std::size_t> columns = filled_columns();
    if (series.paired && !columns.empty()) {
      units(columns);
    } else {
      for (const std::size_t column : columns) units({column});
    }
  }

  /// An interval that leaves the axis is cut there, and ends in an arrowhead.
  void bar(double x, analysis::Interval interval, double width, double cap) const {
    const auto end_at = [&](double value) {
      const double shown = std::clamp(value, frame.axis.low, frame.axis.high);
      const double y = frame.y(shown);
      if (shown != value) {
        const double outwards = value > shown ? -6 : 6;
        drawing.add(Polygon{.points = {{x - 4, y}, {x + 4, y}, {x, y + outwards}}, .colour = look.means});
      } else if (cap > 0) {
        drawing.add(Line{.points = {{x - cap, y}, {x + cap, y}}, .colour = look.means, .width = 1.2});
      }
      return Point{x, y};
    };
    drawing.add(Line{.points = {end_at(interval.low), end_at(interval.high)}, .colour = look.means, .width = width});
  }

  void means(bool join) const {
    Line line = means_line(look);
    for (const std::size_t column : filled_columns()) {
      const MeansChart::Cell& cell = series.cells[column];
      const double x = frame.x(column) + mean_offset;
      line.points.push_back({x, frame.y(analysis::Moments{cell.values}.mean())});
      if (cell.ordinary) bar(x, *cell.ordinary, 1.2, cell.within ? 0 : cap_reach);
      if (cell.within) bar(x, *cell.within, 2.6, cap_reach);
    }
    if (join && line.points.size() > 1) drawing.add(line);
    for (const Point centre : line.points) draw_marker(drawing, centre, look);
  }
};

/// From the middle of a column.
double series_offset(const MeansChart::Panel& panel, std::size_t series) {
  return series_room * (static_cast<double>(series) - (static_cast<double>(panel.series.size() - 1) / 2));
}

}  // namespace

double cell_x(const PlotFrame& frame, const MeansChart::Panel& panel, std::size_t cell) {
  return frame.x(cell / panel.series.size()) + series_offset(panel, cell % panel.series.size());
}

void draw_marks(Drawing& drawing, const PlotFrame& frame, const MeansChart::Panel& panel, bool sequence) {
  if (panel.series.size() == 1) {
    const MeansChart::Series& series = panel.series.front();
    const SeriesPainter painter{.drawing = drawing,
                                .frame = frame,
                                .series = series,
                                .look = lone_look,
                                .dots_offset = -3,
                                .dots_width = series.paired ? 12 : std::min(28.0, 0.36 * frame.column_width()),
                                .mean_offset = 10};
    painter.values();
    painter.means(sequence || series.paired);
    return;
  }
  std::vector<SeriesPainter> painters;
  for (std::size_t place = 0; place < panel.series.size(); ++place) {
    const double offset = series_offset(panel, place);
    painters.push_back({.drawing = drawing,
                        .frame = frame,
                        .series = panel.series[place],
                        .look = series_looks.at(place),
                        .dots_offset = offset - 5,
                        .dots_width = 5,
                        .mean_offset = offset + 4,
                        .strength = 0.65});
  }
  for (const SeriesPainter& painter : painters) painter.values();
  for (const SeriesPainter& painter : painters) painter.means(true);
}

void draw_key_sample(Drawing& drawing, Point left, std::size_t series) {
  const SeriesLook& look = series_looks.at(series);
  Line line = means_line(look);
  line.points = {left, {left.x + key_sample_width, left.y}};
  drawing.add(std::move(line));
  draw_marker(drawing, {left.x + (key_sample_width / 2), left.y}, look);
}

}  // namespace tandem::reports
