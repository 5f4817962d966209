#include "reports/figures/plots.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <numeric>
#include <utility>

#include "reports/figures/value_axis.hpp"

namespace tandem::reports {
namespace {

/// Okabe and Ito's colours, which people with any common colour blindness tell apart.
constexpr std::array<Colour, 7> plot_colours{0x0072b2, 0xe69f00, 0x009e73, 0xcc79a7, 0x56b4e9, 0xd55e00, 0x777777};
constexpr double plot_right = page_width - 24;
constexpr double row_label_width = 210;

/// An axis laid along a stretch of the page.
struct LaidAxis {
  ValueAxis values;
  double from = 0;
  double to = 0;

  double at(double value) const { return from + ((to - from) * (value - values.low) / (values.high - values.low)); }
};

void draw_lower_axis(Drawing& drawing, const LaidAxis& axis, const std::string& title, double top, double bottom) {
  std::vector<Shape> front = std::exchange(drawing.shapes, {});
  for (const double tick : axis.values.ticks()) {
    drawing.add(Line{.points = {{axis.at(tick), top}, {axis.at(tick), bottom}}, .colour = rule_grey});
    drawing.add(
        Label{.at = {axis.at(tick), bottom + 12}, .text = axis.values.label(tick), .size = 11, .colour = muted_ink});
  }
  std::ranges::move(front, std::back_inserter(drawing.shapes));
  const std::vector<std::string> lines = wrapped(title, axis.to - axis.from);
  add_lines(drawing, lines, {.at = {(axis.from + axis.to) / 2, bottom + 32}});
  drawing.height = bottom + 30 + height_of(lines);
}

/// Returns the middle of the row, and moves the drawing's foot below it.
double add_row_label(Drawing& drawing, const std::string& label, double least_height) {
  const std::vector<std::string> lines = wrapped(label, row_label_width - 4);
  const double height = std::max(least_height, height_of(lines) + 6);
  const double middle = drawing.height + (height / 2);
  add_lines(drawing, lines,
            {.at = {row_label_width, middle - ((height_of(lines) - line_height) / 2)}, .anchor = Anchor::end});
  drawing.height += height;
  return middle;
}

void draw_legend(Drawing& drawing, const std::vector<std::string>& labels) {
  double x = 8;
  drawing.height += 16;
  for (std::size_t place = 0; const std::string& whole : labels) {
    const std::vector<std::string> lines = wrapped(whole, page_width - 60);
    const std::string label = lines.empty() ? "" : lines.front() + (lines.size() > 1 ? "…" : "");
    const double width = text_width(label) + 34;
    if (x + width > page_width && x > 8) {
      x = 8;
      drawing.height += 18;
    }
    drawing.add(Box{.corner = {x, drawing.height - 5},
                    .width = 12,
                    .height = 10,
                    .colour = plot_colours.at(place++ % plot_colours.size())});
    drawing.add(Label{.at = {x + 17, drawing.height}, .text = label, .anchor = Anchor::start});
    x += width;
  }
  drawing.height += 12;
}

Drawing drawing_of(const analysis::EstimatesPlot& plot) {
  std::vector<double> values = plot.references;
  for (const auto& group : plot.groups) {
    for (const auto& row : group.rows) values.insert(values.end(), {row.low, row.value, row.high});
  }
  const LaidAxis axis{.values = axis_for(values, {}, {}), .from = row_label_width + 24, .to = plot_right};
  Drawing drawing{.width = page_width, .height = 6};
  for (const auto& [title, rows] : plot.groups) {
    const std::vector<std::string> lines =
        title.empty() ? std::vector<std::string>{} : wrapped(title, bold_share * row_label_width);
    add_lines(drawing, lines, {.at = {4, drawing.height + 14}, .anchor = Anchor::start, .bold = true});
    drawing.height += lines.empty() ? 0 : 8 + height_of(lines);
    for (const auto& row : rows) {
      const double y = add_row_label(drawing, row.label, 24);
      drawing.add(
          Line{.points = {{axis.at(row.low), y}, {axis.at(row.high), y}}, .colour = plot_colours[0], .width = 2});
      drawing.add(Dot{.centre = {axis.at(row.value), y}, .radius = 4.5, .colour = plot_colours[0]});
    }
  }
  const double bottom = drawing.height + 4;
  for (const double value : plot.references)
    drawing.add(Line{.points = {{axis.at(value), 4}, {axis.at(value), bottom}}, .colour = muted_ink, .dash = 4});
  draw_lower_axis(drawing, axis, plot.axis, 4, bottom);
  return drawing;
}

Drawing drawing_of(const analysis::PointsPlot& plot) {
  constexpr double top = 12;
  constexpr double bottom = 330;
  std::vector<double> xs;
  std::vector<double> ys = plot.references;
  for (const auto& series : plot.series) {
    for (const auto& [x, y] : series.points) {
      xs.push_back(x);
      ys.push_back(y);
    }
  }
  const std::vector<std::string> title = wrapped(plot.y_axis, bottom - top);
  const LaidAxis across{.values = axis_for(xs, {}, {}), .from = 64 + height_of(title), .to = plot_right};
  const LaidAxis up{
      .values = axis_for(
          ys, {}, plot.y_range ? std::optional{analysis::Interval{.low = 0, .high = *plot.y_range}} : std::nullopt),
      .from = bottom,
      .to = top};
  Drawing drawing{.width = page_width};
  for (double x = 12; const std::string& line : title)
    drawing.add(Label{.at = {std::exchange(x, x + line_height), (top + bottom) / 2}, .text = line, .upwards = true});
  for (const double tick : up.values.ticks()) {
    drawing.add(Line{.points = {{across.from, up.at(tick)}, {across.to, up.at(tick)}}, .colour = rule_grey});
    drawing.add(Label{.at = {across.from - 6, up.at(tick)},
                      .text = up.values.label(tick),
                      .anchor = Anchor::end,
                      .size = 11,
                      .colour = muted_ink});
  }
  for (const double value : plot.references)
    drawing.add(
        Line{.points = {{across.from, up.at(value)}, {across.to, up.at(value)}}, .colour = muted_ink, .dash = 4});
  std::vector<std::string> labels;
  for (const auto& [label, points] : plot.series) {
    Line line{.colour = plot_colours.at(labels.size() % plot_colours.size()),
              .width = label.empty() ? 1.0 : 2.0,
              .opacity = label.empty() ? 0.35 : 1};
    for (const auto& [x, y] : points) line.points.push_back({across.at(x), up.at(y)});
    std::ranges::sort(line.points, {}, &Point::x);
    for (const Point& point : line.points)
      drawing.add(Dot{.centre = point, .radius = 3.5, .colour = line.colour, .opacity = label.empty() ? 0.6 : 1});
    if (points.size() > 1) drawing.add(std::move(line));
    if (!label.empty()) labels.push_back(label);
  }
  draw_lower_axis(drawing, across, plot.x_axis, top, bottom);
  if (!labels.empty()) draw_legend(drawing, labels);
  return drawing;
}

Drawing drawing_of(const analysis::CountsPlot& plot) {
  constexpr double thickness = 22;
  const LaidAxis axis{.values = {.low = 0, .high = 100, .step = 25}, .from = row_label_width + 14, .to = plot_right};
  Drawing drawing{.width = page_width, .height = 6};
  for (const auto& [label, counts] : plot.bars) {
    const double y = add_row_label(drawing, label, thickness + 8);
    const auto total = static_cast<double>(std::reduce(counts.begin(), counts.end()));
    double x = axis.from;
    for (std::size_t category = 0; category < counts.size(); ++category) {
      if (counts[category] == 0) continue;
      const double width = (axis.to - axis.from) * static_cast<double>(counts[category]) / total;
      const Colour colour = plot_colours.at(category % plot_colours.size());
      drawing.add(Box{.corner = {x, y - (thickness / 2)},
                      .width = std::max(width - 1, width / 2),
                      .height = thickness,
                      .colour = colour});
      if (const std::string count = std::to_string(counts[category]); width > text_width(count) + 6)
        drawing.add(Label{
            .at = {x + (width / 2), y}, .text = count, .size = 11, .colour = colour == plot_colours[0] ? white : 0});
      x += width;
    }
  }
  draw_lower_axis(drawing, axis, "Share (%)", 4, drawing.height + 2);
  draw_legend(drawing, plot.categories);
  return drawing;
}

}  // namespace

Figure figure_of(const analysis::Plot& plot, const std::string& stem) {
  return {.name = stem + "-" + plot.name,
          .title = plot.title,
          .drawing = std::visit([](const auto& content) { return drawing_of(content); }, plot.content),
          .note = plot.note};
}

}  // namespace tandem::reports
