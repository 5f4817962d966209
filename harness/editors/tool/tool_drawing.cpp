#include "harness/editors/tool/tool_drawing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "harness/editors/common/canvas/painter.hpp"
#include "harness/ui/widgets/theme.hpp"
#include "tasks/document/wording.hpp"
#include "tasks/tool/state.hpp"

namespace tandem::ui {
namespace {

constexpr Point key_card{260, 66};
constexpr double key_gap = 10;

}  // namespace

void ToolDrawing::lay_out(const Document& document, Author /*viewer*/, const std::set<EntityId>& /*collapsed*/,
                          bool /*afresh*/) {
  const std::vector<EntityId> entries = document.all(tool::kind::entry);
  // So that the whole is about square.
  const auto rows =
      static_cast<std::size_t>(std::ceil(std::sqrt(static_cast<double>(entries.size()) * key_card.x / key_card.y)));
  cards_.clear();
  bounds_ = {{}, key_card};
  for (std::size_t index = 0; index < entries.size(); ++index) {
    const std::size_t column = index / rows;
    const Box box = Box{{}, key_card}.moved({static_cast<double>(column) * (key_card.x + key_gap),
                                             static_cast<double>(index % rows) * (key_card.y + key_gap)});
    cards_[entries[index]] = {
        .box = box, .value = summary(document, entries[index]), .author = tool::author_of(document, entries[index])};
    bounds_ = bounds_.joined(box);
  }
}

const Box* ToolDrawing::box_of(const EntityId& id) const {
  const auto found = cards_.find(id);
  return found == cards_.end() ? nullptr : &found->second.box;
}

std::string ToolDrawing::words_at(Point point) const {
  const auto found = std::ranges::find_if(cards_, [&](const auto& one) { return one.second.box.contains(point); });
  return found == cards_.end() ? "" : fmt::format("{}\n{}", found->first.key(), found->second.value);
}

void ToolDrawing::paint(const Painter& painter) const {
  if (cards_.empty()) painter.centred(tr("The tool has stored nothing yet."), bounds_.centre(), 15, colour::dim);
  for (const auto& [id, card] : cards_) {
    if (!card.box.overlaps(painter.lens().visible())) continue;
    const ImU32 ink = card.author == nobody ? colour::dim : colour::seat(card.author);
    const Box inside = card.box.grown(-7);
    painter.shade(card.box, ink);
    painter.words(id.key(), {inside.min, {inside.max.x, inside.min.y + 16}}, 12, ink);
    painter.words(card.value, {{inside.min.x, inside.min.y + 17}, inside.max}, 14, colour::text);
  }
}

}  // namespace tandem::ui
