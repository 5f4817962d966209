#include "reports/figures/likert_chart.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tandem::reports {
namespace {

constexpr double label_width = 150;
constexpr double half_width = 270;  ///< The length of a whole bar, which can lie all on one side.
constexpr double zero_x = label_width + 10 + half_width;
constexpr double bar_height = 18;

/// From -1 at the lowest point to 1 at the highest.
double leaning(std::size_t point, std::size_t points) {
  return (2 * static_cast<double>(point) / static_cast<double>(points - 1)) - 1;
}

/// Orange to blue through grey. In greyscale the darkness gives the strength, and the side gives the direction.
Colour colour_at(double lean) {
  constexpr Colour middle = 0xe4e4e4;
  const Colour end = lean < 0 ? 0xb35000 : 0x08519c;
  Colour mixed = 0;
  for (const unsigned shift : {16U, 8U, 0U}) {
    const double channel = std::lerp((middle >> shift) & 0xffU, (end >> shift) & 0xffU, std::abs(lean));
    mixed |= static_cast<Colour>(std::lround(channel)) << shift;
  }
  return mixed;
}

void draw_scale(Drawing& drawing, double top, double bottom) {
  for (int percent = -100; percent <= 100; percent += 25) {
    const double x = zero_x + (half_width * percent / 100);
    drawing.add(Line{.points = {{x, top}, {x, bottom}}, .colour = percent == 0 ? muted_ink : rule_grey});
  }
}

void draw_segments(Drawing& drawing, const std::vector<std::size_t>& counts, std::size_t total, double middle) {
  const auto width_of = [&](std::size_t point) {
    return half_width * static_cast<double>(counts[point]) / static_cast<double>(total);
  };
  double x = zero_x - (counts.size() % 2 == 1 ? width_of(counts.size() / 2) / 2 : 0);
  for (std::size_t point = 0; point < counts.size() / 2; ++point) x -= width_of(point);
  for (std::size_t point = 0; point < counts.size(); ++point) {
    if (counts[point] == 0) continue;
    const double lean = leaning(point, counts.size());
    const double width = width_of(point);
    drawing.add(Box{.corner = {x, middle - (bar_height / 2)},
                    .width = std::max(width - 1, width / 2),
                    .height = bar_height,
                    .colour = colour_at(lean)});
    if (const std::string count = std::to_string(counts[point]); width > 8 * static_cast<double>(count.size() + 1)) {
      drawing.add(Label{
          .at = {x + (width / 2), middle}, .text = count, .size = 11, .colour = std::abs(lean) > 0.6 ? white : ink});
    }
    x += width;
  }
}

void draw_bar(Drawing& drawing, const LikertChart::Bar& bar) {
  const std::vector<std::string> lines = wrapped(bar.label, label_width - 4);
  const double height = std::max(bar_height, height_of(lines)) + 5;
  const double middle = drawing.height + (height / 2);
  const std::size_t total = std::reduce(bar.counts.begin(), bar.counts.end());
  draw_scale(drawing, drawing.height, drawing.height + height);
  add_lines(drawing, lines,
            {.at = {label_width, middle - (line_height * (static_cast<double>(lines.size()) - 1) / 2)},
             .anchor = Anchor::end});
  if (total > 0) draw_segments(drawing, bar.counts, total, middle);
  drawing.add(Label{.at = {page_width - 2, middle},
                    .text = fmt::format("n = {}", total),
                    .anchor = Anchor::end,
                    .size = 11,
                    .colour = muted_ink});
  drawing.height += height;
}

void draw_key(Drawing& drawing, const std::vector<std::string>& points) {
  const double width = (page_width - 8) / static_cast<double>(points.size());
  const double top = drawing.height;
  for (std::size_t point = 0; point < points.size(); ++point) {
    const double left = 4 + (width * static_cast<double>(point));
    const std::vector<std::string> lines = wrapped(points[point], width - 6);
    drawing.add(Box{
        .corner = {left, top}, .width = width - 1, .height = 10, .colour = colour_at(leaning(point, points.size()))});
    add_lines(drawing, lines, {.at = {left + (width / 2), top + 21}, .size = 11});
    drawing.height = std::max(drawing.height, top + 18 + height_of(lines));
  }
}

}  // namespace

Drawing draw(const LikertChart& chart) {
  Drawing drawing{.width = page_width};
  for (const LikertChart::Group& group : chart.groups) {
    const std::vector<std::string> lines = wrapped(group.title, bold_share * (page_width - 8));
    add_lines(drawing, lines, {.at = {4, drawing.height + 14}, .anchor = Anchor::start, .bold = true});
    drawing.height += 10 + height_of(lines);
    for (const LikertChart::Bar& bar : group.bars) draw_bar(drawing, bar);
  }
  for (int percent = -100; percent <= 100; percent += 50) {
    drawing.add(Label{.at = {zero_x + (half_width * percent / 100), drawing.height + 12},
                      .text = fmt::format("{}%", std::abs(percent)),
                      .size = 11,
                      .colour = muted_ink});
  }
  drawing.height += 32;
  draw_key(drawing, chart.points);
  return drawing;
}

}  // namespace tandem::reports
