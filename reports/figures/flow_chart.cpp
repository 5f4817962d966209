#include "reports/figures/flow_chart.hpp"

#include <algorithm>

namespace tandem::reports {
namespace {

constexpr double stage_width = 220;
constexpr double losses_width = 340;
constexpr double spine = 1 + (stage_width / 2);
constexpr double losses_left = spine + 60;
constexpr double padding = 10;

void draw_outline(Drawing& drawing, Point corner, double width, double height) {
  const auto [x, y] = corner;
  drawing.add(Line{.points = {{x, y}, {x + width, y}, {x + width, y + height}, {x, y + height}, {x, y}}});
}

void draw_stage(Drawing& drawing, const FlowChart::Stage& stage) {
  constexpr double height = 46;
  draw_outline(drawing, {.x = 1, .y = drawing.height}, stage_width, height);
  drawing.add(Label{.at = {spine, drawing.height + 15}, .text = stage.title, .bold = true});
  drawing.add(Label{.at = {spine, drawing.height + 32}, .text = stage.count});
  drawing.height += height;
}

/// The arrow down to the next stage, and the branch from it.
void draw_losses(Drawing& drawing, const std::vector<std::string>& losses) {
  std::vector<std::string> lines;
  for (const std::string& loss : losses) {
    std::ranges::move(wrapped(loss, losses_width - (2 * padding)), std::back_inserter(lines));
  }
  const double top = drawing.height;
  const double bottom = top + height_of(lines) + (lines.empty() ? 26 : 34);
  drawing.add(Line{.points = {{spine, top}, {spine, bottom}}});
  drawing.add(Line{.points = {{spine - 4, bottom - 7}, {spine, bottom}, {spine + 4, bottom - 7}}});
  drawing.height = bottom;
  if (lines.empty()) return;
  const double middle = (top + bottom) / 2;
  drawing.add(Line{.points = {{spine, middle}, {losses_left, middle}}});
  draw_outline(drawing, {.x = losses_left, .y = top + padding}, losses_width, bottom - top - (2 * padding));
  add_lines(drawing, lines, {.at = {losses_left + padding, top + 24}, .anchor = Anchor::start});
  drawing.width = losses_left + losses_width + 1;
}

}  // namespace

Drawing draw(const FlowChart& chart) {
  Drawing drawing{.width = stage_width + 2, .height = 1};
  for (const FlowChart::Stage& stage : chart.stages) {
    draw_stage(drawing, stage);
    if (&stage != &chart.stages.back()) draw_losses(drawing, stage.losses);
  }
  drawing.height += 2;
  return drawing;
}

}  // namespace tandem::reports
