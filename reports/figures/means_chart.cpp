#include "reports/figures/means_chart.hpp"

#include <algorithm>
#include <set>
#include <span>
#include <utility>

#include "reports/figures/means_marks.hpp"

namespace tandem::reports {
namespace {

using Bracket = MeansChart::Bracket;
using Panel = MeansChart::Panel;

constexpr double narrowest_column = 56;
constexpr double roomy_column = 120;   ///< Wider ones would only add blank paper.
constexpr double widest_column = 126;  ///< A longer word is broken.
constexpr double narrowest_plot = 120;
constexpr double tier_height = 11;
/// A limit that is more times the greatest value would squash the values, so it is drawn above the scale.
constexpr double farthest_limit = 1.75;

ValueAxis axis_of_panels(const MeansChart& chart, std::span<const Panel> panels) {
  std::vector<double> values;
  std::vector<double> marks;
  for (const Panel& panel : panels) {
    for (const MeansChart::Series& series : panel.series) {
      for (const MeansChart::Cell& cell : series.cells) {
        values.insert(values.end(), cell.values.begin(), cell.values.end());
        if (cell.within) marks.insert(marks.end(), {cell.within->low, cell.within->high});
        if (cell.ordinary) marks.insert(marks.end(), {cell.ordinary->low, cell.ordinary->high});
      }
    }
  }
  for (const MeansChart::Limit& limit : chart.limits) {
    if (!values.empty() && limit.value <= farthest_limit * std::ranges::max(values)) marks.push_back(limit.value);
  }
  return axis_for(values, marks, chart.range);
}

std::string limit_label(const MeansChart::Limit& limit, const ValueAxis& axis) {
  return limit.label + (limit.value > axis.high ? " (off the scale)" : "");
}

/// The room above a plot for the limits that are off its scale.
double headroom(const MeansChart& chart, const ValueAxis& axis) {
  const auto beyond = [&](const MeansChart::Limit& limit) { return limit.value > axis.high; };
  return line_height * static_cast<double>(std::ranges::count_if(chart.limits, beyond));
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

void draw_ticks(Drawing& drawing, const PlotFrame& frame) {
  for (const double tick : frame.axis.ticks()) {
    const double y = frame.y(tick);
    drawing.add(Line{.points = {{frame.left, y}, {frame.left + frame.width, y}}, .colour = rule_grey});
    drawing.add(Label{.at = {frame.left - 6, y},
                      .text = frame.axis.label(tick),
                      .anchor = Anchor::end,
                      .size = 11,
                      .colour = muted_ink});
  }
}

void draw_limits(Drawing& drawing, const PlotFrame& frame, const MeansChart& chart, bool labelled) {
  const double right = frame.left + frame.width;
  double free = frame.top - headroom(chart, frame.axis);
  for (const MeansChart::Limit& limit : chart.limits) {
    const double y = limit.value > frame.axis.high ? free : frame.y(limit.value);
    drawing.add(Line{.points = {{frame.left, y}, {right, y}}, .dash = 4});
    free = std::max(free, y);
    if (labelled) {
      drawing.add(
          Label{.at = {right + 6, free}, .text = limit_label(limit, frame.axis), .anchor = Anchor::start, .size = 11});
    }
    free += line_height;
  }
}

/// The lowest tier is at `y`.
void draw_brackets(Drawing& drawing, const PlotFrame& frame, const Panel& panel, double y) {
  for (const std::vector<Bracket>& tier : tiers_of(panel.brackets)) {
    for (const Bracket& bracket : tier) {
      const double left = cell_x(frame, panel, bracket.from) + 3;
      const double right = cell_x(frame, panel, bracket.to) - 3;
      drawing.add(Line{.points = {{left, y + 3}, {left, y}, {right, y}, {right, y + 3}}});
      drawing.add(Label{.at = {(left + right) / 2, y - 2}, .text = "*", .size = 13});
    }
    y -= tier_height;
  }
}

/// Draws the labels of the columns, then of their factor, and makes the drawing tall enough for them.
void draw_labels(Drawing& drawing, const PlotFrame& frame, const Panel& panel) {
  const double top = frame.top + PlotFrame::height + 16;
  double bottom = top;
  for (std::size_t column = 0; column < panel.columns.size(); ++column) {
    const std::vector<std::string> lines = wrapped(panel.columns[column], frame.column_width() - 6);
    add_lines(drawing, lines, {.at = {frame.x(column), top}});
    bottom = std::max(bottom, top + height_of(lines));
  }
  const std::vector<std::string> lines = wrapped(panel.factor, frame.width);
  add_lines(drawing, lines, {.at = {frame.left + (frame.width / 2), bottom + 2}, .colour = muted_ink});
  drawing.height = std::max(drawing.height, bottom + height_of(lines) - 2);
}

/// Names the series, in as many rows as they need.
void draw_series_key(Drawing& drawing, const Panel& panel, double left) {
  Point at{.x = left, .y = drawing.height + 10};
  const auto add_entry = [&](const std::string& text, double indent, Colour colour) {
    const std::vector<std::string> lines = wrapped(text, drawing.width - left - indent);
    const double width = indent + text_width(text);
    if (at.x > left && at.x + width > drawing.width) at = {.x = left, .y = drawing.height + 10};
    add_lines(drawing, lines, {.at = {at.x + indent, at.y}, .anchor = Anchor::start, .colour = colour});
    drawing.height = std::max(drawing.height, at.y + height_of(lines) - 7);
    return std::exchange(at, {.x = at.x + width + 12, .y = at.y});
  };
  add_entry(panel.series_factor + ":", 0, muted_ink);
  for (std::size_t place = 0; place < panel.series.size(); ++place) {
    draw_key_sample(drawing, add_entry(panel.series[place].label, key_sample_width + 5, ink), place);
  }
}

/// The measurements that all of a chart's panels share.
struct Layout {
  std::vector<std::string> axis_title;
  std::vector<ValueAxis> axes;  ///< By panel.
  double tick_width = 0;
  double limits_width = 0;
  double plot_width = 0;
  std::size_t per_row = 1;

  double left(std::size_t place) const {
    return height_of(axis_title) + tick_width + (static_cast<double>(place) * (plot_width + tick_width + 8));
  }
};

/// A column holds its series, its longest word, and its label in a few lines, even if that makes the figure wider than
/// the page.
double least_column_width(const Panel& panel) {
  double width = narrowest_column;
  for (const std::string& label : panel.columns) {
    width = std::max({width, widest_word(label) + 8, text_width(label) / 3});
  }
  return std::max(std::min(width, widest_column), series_room * static_cast<double>(panel.series.size() + 1));
}

Layout layout_of(const MeansChart& chart) {
  Layout layout{.axis_title = wrapped(chart.axis, PlotFrame::height + 20)};
  const ValueAxis shared = axis_of_panels(chart, chart.panels);
  double narrowest = narrowest_plot;
  double roomy = 3 * roomy_column;
  for (const Panel& panel : chart.panels) {
    const ValueAxis& axis = layout.axes.emplace_back(chart.one_scale ? shared : axis_of_panels(chart, {&panel, 1}));
    for (const double tick : axis.ticks()) {
      layout.tick_width = std::max(layout.tick_width, 14 + text_width(axis.label(tick)));
    }
    for (const MeansChart::Limit& limit : chart.limits) {
      layout.limits_width = std::max(layout.limits_width, text_width(limit_label(limit, axis)));
    }
    const auto columns = static_cast<double>(panel.columns.size());
    narrowest = std::max(narrowest, columns * least_column_width(panel));
    roomy = std::max(roomy, columns * (roomy_column + (series_room * static_cast<double>(panel.series.size() - 1))));
  }
  const double room = page_width - height_of(layout.axis_title) - layout.limits_width;
  const double margins = layout.tick_width + 8;
  const std::size_t most_per_row = std::max<std::size_t>(static_cast<std::size_t>(room / (narrowest + margins)), 1);
  const std::size_t rows = (chart.panels.size() + most_per_row - 1) / most_per_row;
  layout.per_row = (chart.panels.size() + rows - 1) / rows;
  layout.plot_width = std::max(narrowest, std::min((room / static_cast<double>(layout.per_row)) - margins, roomy));
  return layout;
}

/// Adds panels side by side, below what the drawing has.
void draw_row(Drawing& drawing, const MeansChart& chart, const Layout& layout, std::size_t first) {
  const auto panels = std::span{chart.panels}.subspan(first, std::min(layout.per_row, chart.panels.size() - first));
  const double title_top = drawing.height + line_height;
  double titles = 0;
  double above = 0;
  for (std::size_t place = 0; place < panels.size(); ++place) {
    const std::vector<std::string> lines = wrapped(panels[place].title, bold_share * layout.plot_width);
    add_lines(drawing, lines, {.at = {layout.left(place) + (layout.plot_width / 2), title_top}, .bold = true});
    titles = std::max(titles, height_of(lines));
    const auto tiers = static_cast<double>(tiers_of(panels[place].brackets).size());
    above = std::max(above, headroom(chart, layout.axes[first + place]) + (tier_height * tiers) + (tiers > 0 ? 5 : 0));
  }
  const double top = title_top + titles + above;
  for (double x = 8; const std::string& line : layout.axis_title) {
    drawing.add(Label{.at = {x, top + (PlotFrame::height / 2)}, .text = line, .upwards = true});
    x += line_height;
  }
  for (std::size_t place = 0; place < panels.size(); ++place) {
    const Panel& panel = panels[place];
    const PlotFrame frame{.left = layout.left(place),
                          .top = top,
                          .width = layout.plot_width,
                          .columns = panel.columns.size(),
                          .axis = layout.axes[first + place]};
    draw_ticks(drawing, frame);
    draw_limits(drawing, frame, chart, place + 1 == panels.size());
    draw_brackets(drawing, frame, panel, top - headroom(chart, frame.axis) - tier_height);
    draw_marks(drawing, frame, panel, chart.sequence);
    draw_labels(drawing, frame, panel);
  }
}

}  // namespace

Drawing draw(const MeansChart& chart) {
  const Layout layout = layout_of(chart);
  Drawing drawing{.width = layout.left(layout.per_row) - layout.tick_width + layout.limits_width};
  std::set<std::string> keyed;
  for (const Panel& panel : chart.panels) {
    if (panel.series.size() > 1 && keyed.insert(panel.series_factor).second) {
      draw_series_key(drawing, panel, layout.left(0));
    }
  }
  for (std::size_t first = 0; first < chart.panels.size(); first += layout.per_row) {
    draw_row(drawing, chart, layout, first);
  }
  return drawing;
}

}  // namespace tandem::reports
