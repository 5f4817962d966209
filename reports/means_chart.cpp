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

constexpr double narrowest_column = 56;
constexpr double roomy_column = 110;   ///< Wider ones would only add blank paper.
constexpr double widest_column = 126;  ///< A longer word is broken.
constexpr double plot_height = 190;

/// From Okabe and Ito's palette for colour blindness. Labels tell the columns apart, so no meaning rests on colour.
constexpr std::array<Colour, 6> palette{0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x56b4e9};

/// From `first` to `last` steps, where a step is 1, 2 or 5 times a power of ten.
struct Scale {
  double step = 1;
  long first = 0;
  long last = 0;

  double height_of(double value) const {
    return plot_height * ((value / step) - static_cast<double>(first)) / static_cast<double>(last - first);
  }
  std::string label(long tick) const {
    return decimal(static_cast<double>(tick) * step, std::max(0, -static_cast<int>(std::floor(std::log10(step)))));
  }
  double label_width() const { return 16 + std::max(text_width(label(first)), text_width(label(last))); }
};

Scale scale_of(std::span<const Panel> panels) {
  std::vector<double> shown;
  for (const Panel& panel : panels) {
    for (const MeansChart::Column& column : panel.columns) {
      if (column.values.empty()) continue;
      shown.insert(shown.end(), column.values.begin(), column.values.end());
      if (const auto ci = analysis::describe({.values = column.values}).ci)
        shown.insert(shown.end(), {ci->low, ci->high});
    }
  }
  if (shown.empty()) return {.last = 1};
  auto [low, high] = std::ranges::minmax(shown);
  if (high - low <= 1e-9 * std::abs(high)) {
    const double margin = std::max(1.0, 1e-3 * std::abs(high));
    low -= margin;
    high += margin;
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

bool starred(const Panel& panel) { return panel.brackets.size() > MeansChart::most_numbered_brackets; }
double tier_height(const Panel& panel) { return starred(panel) ? 13 : 20; }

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
  for (long tick = frame.scale.first; tick <= frame.scale.last; ++tick) {
    const double value = static_cast<double>(tick) * frame.scale.step;
    const double y = frame.y(value);
    drawing.add(Line{.points = {{frame.left, y}, {frame.left + frame.width, y}},
                     .colour = tick == frame.scale.first ? muted_ink : rule_grey});
    drawing.add(Label{.at = {frame.left - 6, y},
                      .text = frame.scale.label(tick),
                      .anchor = Anchor::end,
                      .size = 11,
                      .colour = muted_ink});
  }
}

void draw_points(Drawing& drawing, const Frame& frame, std::size_t column, std::vector<double> values, Colour colour) {
  std::ranges::sort(values);
  const std::size_t count = std::min(values.size(), MeansChart::most_points);
  const double spread = std::min(30.0, 0.36 * frame.column_width());
  double jitter = 0.5;
  for (std::size_t point = 0; point < count; ++point) {
    const double value = values[count == 1 ? 0 : point * (values.size() - 1) / (count - 1)];
    drawing.add(Dot{.centre = {frame.x(column) - (spread * jitter), frame.y(value)},
                    .radius = count > 60 ? 2.0 : 3.0,
                    .colour = colour,
                    .opacity = 0.65});
    // Steps of the golden ratio spread neighbouring values evenly, and the same way each time.
    jitter = std::fmod(jitter + std::numbers::phi, 1);
  }
}

/// Returns where the mean is.
Point draw_mean(Drawing& drawing, const Frame& frame, std::size_t column, const std::vector<double>& values) {
  const analysis::Descriptives summary = analysis::describe({.values = values});
  const double x = frame.x(column) + 12;
  if (summary.ci) {
    const double low = frame.y(summary.ci->low);
    const double high = frame.y(summary.ci->high);
    drawing.add(Line{.points = {{x, low}, {x, high}}, .width = 1.5});
    for (const double y : {low, high}) drawing.add(Line{.points = {{x - 4, y}, {x + 4, y}}, .width = 1.5});
  }
  drawing.add(Box{.corner = {x - 4, frame.y(summary.mean) - 4}, .width = 8, .height = 8});
  return {.x = x, .y = frame.y(summary.mean)};
}

void draw_columns(Drawing& drawing, const Frame& frame, const Panel& panel, bool sequence) {
  Line means;
  for (std::size_t column = 0, in_group = 0; column < panel.columns.size(); ++column, ++in_group) {
    const MeansChart::Column& one = panel.columns[column];
    if (sequence || (column > 0 && one.group != panel.columns[column - 1].group)) in_group = 0;
    if (one.values.empty()) continue;
    draw_points(drawing, frame, column, one.values, palette.at(in_group % palette.size()));
    means.points.push_back(draw_mean(drawing, frame, column, one.values));
  }
  if (sequence) drawing.add(std::move(means));
}

std::string stars_for(double p) {
  if (p < 0.001) return "***";
  return p < 0.01 ? "**" : "*";
}

void draw_brackets(Drawing& drawing, const Frame& frame, const Panel& panel) {
  double y = frame.top - 12;
  for (const std::vector<Bracket>& tier : tiers_of(panel.brackets)) {
    for (const Bracket& bracket : tier) {
      const double left = frame.x(bracket.from) + 3;
      const double right = frame.x(bracket.to) - 3;
      const Colour colour = bracket.significant ? ink : muted_ink;
      drawing.add(Line{.points = {{left, y + 3}, {left, y}, {right, y}, {right, y + 3}}, .colour = colour});
      drawing.add(Label{.at = {(left + right) / 2, y - (starred(panel) ? 2 : 7)},
                        .text = starred(panel) ? stars_for(bracket.p) : to_string(p_clause(bracket.p)),
                        .size = 11,
                        .colour = colour,
                        .bold = bracket.significant});
    }
    y -= tier_height(panel);
  }
}

/// Draws the labels of the columns, then of their groups, and makes the drawing tall enough for them.
void draw_labels(Drawing& drawing, const Frame& frame, const std::vector<MeansChart::Column>& columns) {
  const double top = frame.top + plot_height + line_height;
  double bottom = top;
  for (std::size_t column = 0; column < columns.size(); ++column) {
    const std::vector<std::string> lines = wrapped(columns[column].label, frame.column_width() - 6);
    add_lines(drawing, lines, {.at = {frame.x(column), top}});
    bottom = std::max(bottom, top + height_of(lines));
  }
  drawing.height = std::max(drawing.height, bottom);
  for (std::size_t first = 0, last = 0; last < columns.size(); ++last) {
    if (last + 1 < columns.size() && columns[last + 1].group == columns[last].group) continue;
    const double left = frame.x(first) - (frame.column_width() / 2) + 6;
    const double right = frame.x(last) + (frame.column_width() / 2) - 6;
    first = last + 1;
    if (columns[last].group.empty()) continue;
    const std::vector<std::string> lines = wrapped(columns[last].group, right - left);
    drawing.add(Line{.points = {{left, bottom - 2}, {right, bottom - 2}}, .colour = muted_ink});
    add_lines(drawing, lines, {.at = {(left + right) / 2, bottom + 10}});
    drawing.height = std::max(drawing.height, bottom + 10 + height_of(lines));
  }
}

/// The measurements that all of a chart's panels share.
struct Layout {
  std::vector<std::string> axis;
  std::vector<Scale> scales;  ///< By panel.
  double tick_width = 0;
  double plot_width = 0;
  std::size_t per_row = 1;

  double left(std::size_t place) const {
    return height_of(axis) + tick_width + (static_cast<double>(place) * (plot_width + tick_width + 8));
  }
};

Layout layout_of(const MeansChart& chart) {
  Layout layout{.axis = wrapped(chart.axis, plot_height + 30)};
  const Scale shared = scale_of(chart.panels);
  double columns = 1;
  double word = 0;
  double label = 0;
  for (const Panel& panel : chart.panels) {
    layout.scales.push_back(chart.one_scale ? shared : scale_of({&panel, 1}));
    layout.tick_width = std::max(layout.tick_width, layout.scales.back().label_width());
    columns = std::max(columns, static_cast<double>(panel.columns.size()));
    for (const MeansChart::Column& column : panel.columns) {
      word = std::max(word, widest_word(column.label) + 8);
      label = std::max(label, text_width(column.label));
    }
  }
  // A column holds its longest word, and its label in a few lines, even if that makes the figure wider than the page.
  const double narrowest = columns * std::clamp(std::max(word, label / 3), narrowest_column, widest_column);
  const double room = page_width - height_of(layout.axis);
  const double margins = layout.tick_width + 8;
  layout.per_row =
      std::clamp<std::size_t>(static_cast<std::size_t>(room / (narrowest + margins)), 1, chart.panels.size());
  layout.plot_width = std::clamp((room / static_cast<double>(layout.per_row)) - margins, narrowest,
                                 std::max(narrowest, std::max(columns, 2.0) * roomy_column));
  return layout;
}

/// Adds panels side by side, below what the drawing has.
void draw_row(Drawing& drawing, const MeansChart& chart, const Layout& layout, std::size_t first) {
  const auto panels = std::span{chart.panels}.subspan(first, std::min(layout.per_row, chart.panels.size() - first));
  const double title_top = drawing.height + line_height;
  double titles = 0;
  double brackets = 0;
  for (std::size_t place = 0; const Panel& panel : panels) {
    const std::vector<std::string> lines = wrapped(panel.title, bold_share * layout.plot_width);
    add_lines(drawing, lines, {.at = {layout.left(place++) + (layout.plot_width / 2), title_top}, .bold = true});
    titles = std::max(titles, height_of(lines));
    brackets = std::max(brackets, tier_height(panel) * static_cast<double>(tiers_of(panel.brackets).size()));
  }
  const double top = title_top + titles + brackets + 4;
  for (double x = 8; const std::string& line : layout.axis) {
    drawing.add(Label{.at = {x, top + (plot_height / 2)}, .text = line, .upwards = true});
    x += line_height;
  }
  for (std::size_t place = 0; place < panels.size(); ++place) {
    const Panel& panel = panels[place];
    const Frame frame{.left = layout.left(place),
                      .top = top,
                      .width = layout.plot_width,
                      .columns = panel.columns.size(),
                      .scale = layout.scales[first + place]};
    draw_scale(drawing, frame);
    draw_brackets(drawing, frame, panel);
    draw_columns(drawing, frame, panel, chart.sequence);
    draw_labels(drawing, frame, panel.columns);
  }
}

}  // namespace

Drawing draw(const MeansChart& chart) {
  const Layout layout = layout_of(chart);
  Drawing drawing{.width = layout.left(layout.per_row) - layout.tick_width};
  for (std::size_t first = 0; first < chart.panels.size(); first += layout.per_row) {
    draw_row(drawing, chart, layout, first);
  }
  return drawing;
}

}  // namespace tandem::reports
