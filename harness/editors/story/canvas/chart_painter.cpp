#include "harness/editors/story/canvas/chart_painter.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/editors/common/inspector/problem_style.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/theme.hpp"

namespace tandem::ui {
namespace {

/// Further out than this, words cannot be read and curves cannot be told from lines.
constexpr double chart_detail_zoom = 0.3;

}  // namespace

void ChartPainter::chart(const Chart& chart) const {
  for (const Chart::Arrow& one : chart.arrows()) {
    if (Box::between(one.from, one.to).joined(one.middle).overlaps(visible_)) arrow(one, colour::outline);
  }
  for (const Chart::Card& one : chart.cards()) {
    if (one.box.overlaps(visible_)) card(one);
  }
}

void ChartPainter::card(const Chart::Card& card) const {
  const ImVec2 min = lens_.to_screen(card.box.min);
  const ImVec2 max = lens_.to_screen(card.box.max);
  const bool first = card.id == story::start();
  if (lens_.viewport.zoom < chart_detail_zoom) {
    list_.AddRectFilled(min, max,
                        thinned(card.worst ? colour_of(*card.worst)
                                : first    ? colour::primary
                                           : colour::outline));
    return;
  }
  list_.AddRectFilled(min, max, thinned(first ? colour::rgb(0x27467f) : colour::raised), lens_.scaled(rounding));
  list_.AddRect(min, max, thinned(colour::border), lens_.scaled(rounding));
  const Box inside{{card.box.min.x + 14, card.box.min.y + 5}, {card.box.max.x - 9, card.box.min.y + 23}};
  words(card.title, inside, 16, colour::text);
  const std::string causes = card.causes == 1 ? tr("1 cause") : tr("{} causes", card.causes);
  // Translators: How many causes a story point has, and how many of the points before it must succeed.
  words(card.predecessors > 1 ? tr("{}, after {} of {}", causes, card.needs, card.predecessors) : causes,
        inside.moved({0, 20}), 13, colour::dim);
  if (card.predecessors > 1) badge(card.entry(), std::to_string(card.needs), colour::text);
  if (card.worst) badge({card.box.max.x, card.box.min.y}, icon_of(*card.worst), colour_of(*card.worst));
}

void ChartPainter::bend(Point from, Point to, ImU32 ink) const {
  const ImVec2 start = lens_.to_screen(from);
  const ImVec2 end = lens_.to_screen(to);
  const ImVec2 lead{std::abs(end.x - start.x) / 2, 0};
  const float width = std::max(1.0F, lens_.scaled(2));
  if (lens_.viewport.zoom < chart_detail_zoom || start.y == end.y) {
    list_.AddLine(start, end, thinned(ink), width);
  } else {
    list_.AddBezierCubic(start, start + lead, end - lead, end, thinned(ink), width);
  }
}

void ChartPainter::arrow(const Chart::Arrow& arrow, ImU32 ink) const {
  const Point neck{arrow.to.x - 14, arrow.to.y};
  if (arrow.gutter) {
    const Point out{arrow.from.x + Chart::gap, *arrow.gutter};
    const Point back{arrow.to.x - Chart::gap, *arrow.gutter};
    bend(arrow.from, out, ink);
    bend(out, back, ink);
    bend(back, neck, ink);
  } else {
    bend(arrow.from, neck, ink);
  }
  list_.AddTriangleFilled(lens_.to_screen({neck.x - 1, neck.y - 5}), lens_.to_screen({arrow.to.x - 3, arrow.to.y}),
                          lens_.to_screen({neck.x - 1, neck.y + 5}), thinned(ink));
}

}  // namespace tandem::ui
