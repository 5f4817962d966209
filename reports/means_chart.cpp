#include "reports/means_chart.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <span>

#include "analysis/describe.hpp"
#include "reports/apa.hpp"

namespace tandem::reports {
namespace {

using Bracket = MeansChart::Bracket;
using Panel = MeansChart::Panel;

constexpr double axis_title_width = 30;
constexpr double tick_width = 44;
constexpr double narrowest_column = 62;
constexpr double plot_height = 190;
constexpr double tier_height = 20;

/// Labels tell the columns apart, so no meaning rests on colour.
constexpr Colour dot_blue = 0x0072b2;

/// From `first` to `last` steps, where a step is 1, 2 or 5 times a power of ten.
struct Scale {
  double step = 1;
  long first = 0;
  long last = 0;

  double height_of(double value) const {
    return plot_height * ((value / step) - static_cast<double>(first)) / static_cast<double>(last - first);
  }
};

Scale scale_of(const MeansChart& chart) {
  std::vector<double> shown;
  for (const Panel& panel : chart.panels) {
    for (const MeansChart::Column& column : panel.columns) {
      if (column.values.empty()) continue;
      shown.insert(shown.end(), column.values.begin(), column.values.end());
      if (const auto ci = analysis::describe({.values = column.values}).ci)
        shown.insert(shown.end(), {ci->low, ci->high});
    }
  }
  auto [low, high] = std::ranges::minmax(shown);
  if (high - low <= 1e-9 * std::abs(high)) {
    low -= 1;
    high += 1;
  }
  const double least_step = (high - low) / 6;
  const double power = std::pow(10, std::floor(std::log10(least_step)));
  constexpr std::array multiples{1.0, 2.0, 5.0};
  const auto* const multiple = std::ranges::lower_bound(multiples, least_step / power);
  const double step = power * (multiple == multiples.end() ? 10 : *multiple);
  return {.step = step, .first = std::lround(std::floor(low / step)), .last = std::lround(std::ceil(high / step))};
}

/// Stacks brackets so that none overlap, the shortest lowest.
std::vector<std::vector<Bracket>> tiers_of(std::vector<Bracket> brackets) {
  std::ranges::sort(brackets, {}, [](const Bracket& one) { return std::pair{one.to - one.from, one.from}; });
  std::vector<std::vector<Bracket>> tiers;
  for (const Bracket& bracket : brackets) {
    const auto clear = [&](const Bracket& other) { return other.to <= bracket.from || bracket.to <= other.from; };
    auto tier = std::ranges::find_if(tiers, [&](const auto& others) { return std::ranges::all_of(others, clear); });
    if (tier == tiers.end()) tier = tiers.emplace(tier);
    tier->push_back(bracket);
  }
  return tiers;
}

/// Where one panel's plot is.
struct Frame {
  double left = 0;
  double top = 0;
  double width = 0;
  std::size_t columns = 0;
  Scale scale;

  double column_width() const { return width / static_cast<double>(columns); }
  double x(std::size_t column) const { return left + (column_width() * (static_cast<double>(column) + 0.5)); }
  double y(double value) const { return top + plot_height - scale.height_of(value); }
};

void draw_scale(Drawing& drawing, const Frame& frame) {
  const int places = std::max(0, -static_cast<int>(std::floor(std::log10(frame.scale.step))));
  for (long tick = frame.scale.first; tick <= frame.scale.last; ++tick) {
    const double value = static_cast<double>(tick) * frame.scale.step;
    const double y = frame.y(value);
    drawing.add(Line{.points = {{frame.left, y}, {frame.left + frame.width, y}},
                     .colour = tick == frame.scale.first ? muted_ink : rule_grey});
    drawing.add(Label{.at = {frame.left - 6, y},
                      .text = decimal(value, places),
                      .anchor = Anchor::end,
                      .size = 11,
                      .colour = muted_ink});
  }
}

void draw_values(Drawing& drawing, const Frame& frame, std::size_t column, std::vector<double> values) {
  // Steps of the golden ratio spread neighbouring values evenly, and the same way each time.
  std::ranges::sort(values);
  const double spread = std::min(30.0, 0.36 * frame.column_width());
  for (double jitter = 0.5; const double value : values) {
    drawing.add(Dot{.centre = {frame.x(column) - (spread * jitter), frame.y(value)},
                    .radius = 3,
                    .colour = dot_blue,
                    .opacity = 0.55});
    jitter = std::fmod(jitter + std::numbers::phi, 1);
  }
  const analysis::Descriptives summary = analysis::describe({.values = std::move(values)});
  const double x = frame.x(column) + 12;
  if (summary.ci) {
    const double low = frame.y(summary.ci->low);
    const double high = frame.y(summary.ci->high);
    drawing.add(Line{.points = {{x, low}, {x, high}}, .width = 1.5});
    for (const double y : {low, high}) drawing.add(Line{.points = {{x - 4, y}, {x + 4, y}}, .width = 1.5});
  }
  drawing.add(Box{.corner = {x - 4, frame.y(summary.mean) - 4}, .width = 8, .height = 8});
}

void draw_brackets(Drawing& drawing, const Frame& frame, const std::vector<Bracket>& brackets) {
  double y = frame.top - 12;
  for (const std::vector<Bracket>& tier : tiers_of(brackets)) {
    for (const Bracket& bracket : tier) {
      const double left = frame.x(bracket.from) + 3;
      const double right = frame.x(bracket.to) - 3;
      const Colour colour = bracket.significant ? ink : muted_ink;
      drawing.add(Line{.points = {{left, y + 4}, {left, y}, {right, y}, {right, y + 4}}, .colour = colour});
      drawing.add(Label{.at = {(left + right) / 2, y - 7},
                        .text = to_string(p_clause(bracket.p)),
                        .size = 11,
                        .colour = colour,
                        .bold = bracket.significant});
    }
    y -= tier_height;
  }
}

/// Draws all but the title, and makes the drawing tall enough for the labels.
void draw_panel(Drawing& drawing, const Frame& frame, const Panel& panel) {
  draw_scale(drawing, frame);
  draw_brackets(drawing, frame, panel.brackets);
  for (std::size_t column = 0; column < panel.columns.size(); ++column) {
    const auto& [label, values] = panel.columns[column];
    if (!values.empty()) draw_values(drawing, frame, column, values);
    const std::vector<std::string> lines = wrapped(label, frame.column_width() - 4);
    const double top = frame.top + plot_height + line_height;
    add_lines(drawing, lines, {.at = {frame.x(column), top}});
    drawing.height = std::max(drawing.height, top + (line_height * static_cast<double>(lines.size())));
  }
}

/// Adds panels side by side, below what the drawing has.
void draw_row(Drawing& drawing, std::span<const Panel> panels, double panel_width, const Scale& scale,
              const std::string& axis) {
  const double width = panel_width - tick_width - 4;
  const double title_top = drawing.height + line_height;
  std::size_t title_lines = 0;
  std::size_t tiers = 0;
  for (const Panel& panel : panels) {
    title_lines = std::max(title_lines, wrapped(panel.title, width).size());
    tiers = std::max(tiers, tiers_of(panel.brackets).size());
  }
  const double top =
      title_top + (line_height * static_cast<double>(title_lines)) + (tier_height * static_cast<double>(tiers)) + 10;
  for (double x = 8; const std::string& line : wrapped(axis, plot_height + 50)) {
    drawing.add(Label{.at = {x, top + (plot_height / 2)}, .text = line, .upwards = true});
    x += line_height;
  }
  for (double left = axis_title_width + tick_width; const Panel& panel : panels) {
    add_lines(drawing, wrapped(panel.title, width), {.at = {left + (width / 2), title_top}, .bold = true});
    draw_panel(drawing, {.left = left, .top = top, .width = width, .columns = panel.columns.size(), .scale = scale},
               panel);
    left += panel_width;
  }
}

}  // namespace

Drawing draw(const MeansChart& chart) {
  std::size_t columns = 0;
  for (const Panel& panel : chart.panels) columns = std::max(columns, panel.columns.size());
  const double narrowest_panel = tick_width + (narrowest_column * static_cast<double>(columns));
  const double room = std::max(page_width - axis_title_width, narrowest_panel);
  const std::size_t per_row = std::min(chart.panels.size(), static_cast<std::size_t>(room / narrowest_panel));

  Drawing drawing{.width = axis_title_width + room};
  const Scale scale = scale_of(chart);
  for (std::span<const Panel> rest = chart.panels; !rest.empty();) {
    const auto row = rest.first(std::min(per_row, rest.size()));
    draw_row(drawing, row, room / static_cast<double>(per_row), scale, chart.axis);
    rest = rest.subspan(row.size());
  }
  return drawing;
}

}  // namespace tandem::reports
