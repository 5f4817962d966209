#include "harness/editors/tree/tree_drawing.hpp"

#include <fmt/format.h>

#include <string_view>
#include <utility>

#include "harness/editors/tree/canvas/diagram_painter.hpp"
#include "harness/editors/tree/model/diagram_differences.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/theme.hpp"

namespace tandem::ui {

void TreeDrawing::lay_out(const Document& document, Author viewer, const std::set<EntityId>& collapsed, bool afresh) {
  if (afresh) diagram_ = {};
  diagram_ = make_diagram(document, viewer, collapsed, std::move(diagram_));
}

std::string TreeDrawing::words_at(Point point) const {
  const Card* card = diagram_.card_at(point);
  if (card == nullptr) return {};
  return card->summary.empty() ? card->title : card->title + ": " + card->summary;
}

Comparison TreeDrawing::compare(const Editor& editor) const {
  DiagramDifferences found = diagram_differences(editor, diagram_);
  auto paint_ghosts = [ghosts = std::move(found.ghosts), wires = std::move(found.wires)](const Painter& painter) {
    const DiagramPainter faint{painter};
    const Box visible = painter.lens().visible();
    for (const auto& [from, to] : wires) {
      if (Box::between(from, to).overlaps(visible)) faint.wire(from, to, colour::success);
    }
    for (const Card& ghost : ghosts) {
      if (ghost.box.overlaps(visible)) faint.card(ghost, ghost.box);
    }
  };
  return {std::move(found.marks), std::move(paint_ghosts)};
}

void TreeDrawing::paint(const Painter& painter) const { DiagramPainter{painter}.diagram(diagram_); }

void TreeDrawing::publish_for(const std::string& member, const Lens& lens) const {
  for (const Card& card : diagram_.cards) {
    if (card.is_start()) continue;
    const auto named = [&](std::string_view what) { return fmt::format("{} {} {}", member, what, card.id.text); };
    probe::rectangle(named("Node"), lens.to_screen(card.box.min), lens.to_screen(card.box.max));
    probe::value(named("Title"), card.title);
    probe::value(named("Summary"), card.summary);
    probe::value(named("Parent"), card.parent ? diagram_.cards[*card.parent].id.text : "");
  }
}

}  // namespace tandem::ui
