#include "harness/editors/tree/canvas/minimap.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cstddef>

#include "harness/editors/tree/node_style.hpp"
#include "harness/ui/widgets/theme.hpp"

namespace tandem::ui {
namespace {

/// A tree with fewer cards is easier to find by fitting it to the view.
constexpr std::size_t fewest_cards_for_minimap = 8;

void paint_minimap(const Diagram& diagram, const Lens& map, const Box& visible) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec2 max = map.corner + map.size;
  list.AddRectFilled(map.corner, max, colour::faded(colour::panel, 0.92F), 4);
  list.PushClipRect(map.corner, max, true);
  for (const Card& card : diagram.cards) {
    list.AddRectFilled(map.to_screen(card.box.min), map.to_screen(card.box.max) + ImVec2{1, 1},
                       card.is_start() ? colour::text : colour::faded(colour_of(card.type->family), 0.7F));
  }
  list.AddRect(map.to_screen(visible.min), map.to_screen(visible.max), colour::white);
  list.PopClipRect();
  list.AddRect(map.corner, max, colour::border, 4);
}

}  // namespace

Viewport draw_minimap(const Diagram& diagram, const Lens& lens) {
  constexpr auto name = "Minimap";
  const Box visible = lens.visible();
  const bool all_in_view =
      std::ranges::all_of(diagram.cards, [&](const Card& card) { return card.box.overlaps(visible); });
  const bool held = ImGui::GetActiveID() == ImGui::GetID(name);
  const bool cramped = lens.size.x < em(26);  // It would lie under the corner's buttons.
  if (!held && (cramped || all_in_view || diagram.cards.size() < fewest_cards_for_minimap)) return lens.viewport;

  const Box bounds = diagram.bounds().grown(wire_length);
  const ImVec2 size{em(9), em(5.5F)};
  const Lens map{.corner = lens.corner + lens.size - size - ImVec2{em(0.6F), em(0.6F)},
                 .size = size,
                 .viewport = {bounds.centre(), std::min(size.x / size_of(bounds).x, size.y / size_of(bounds).y)}};
  paint_minimap(diagram, map, visible);
  ImGui::SetCursorScreenPos(map.corner);
  ImGui::InvisibleButton(name, size);
  if (!ImGui::IsItemActive()) return lens.viewport;
  return {.centre = map.to_canvas(ImClamp(ImGui::GetMousePos(), map.corner, map.corner + size)),
          .zoom = lens.viewport.zoom};
}

}  // namespace tandem::ui
