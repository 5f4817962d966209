#include "harness/editors/common/canvas/navigation.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>

#include "harness/editors/common/model/framing.hpp"
#include "harness/editors/tree/model/arranging.hpp"
#include "harness/editors/tree/node_style.hpp"
#include "harness/ui/widgets/text.hpp"
#include "harness/ui/widgets/theme.hpp"

namespace tandem::ui {
namespace {

/// A browser counts this many pixels of scrolling as a notch, so the canvas follows the fingers.
constexpr float pan_per_notch = 100;
/// A stroke on a trackpad may happen to give a whole notch, so it is taken to last this long after its latest step.
constexpr float stroke_s = 0.3F;
/// A tree with fewer cards is easier to find by fitting it to the view.
constexpr std::size_t fewest_cards_for_minimap = 8;

/// A wheel turns by whole notches and only up and down.
bool trackpad_scrolling() {
  const ImGuiIO& io = ImGui::GetIO();
  const auto now = static_cast<float>(ImGui::GetTime());
  float& stroke_ends = *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID("Trackpad stroke"));
  if (io.MouseWheelH != 0 || io.MouseWheel != std::round(io.MouseWheel)) stroke_ends = now + stroke_s;
  return now < stroke_ends;
}

void paint_minimap(const Scene& scene, const Lens& map, const Box& visible) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec2 max = map.corner + map.size;
  list.AddRectFilled(map.corner, max, colour::faded(colour::panel, 0.92F), 4);
  list.PushClipRect(map.corner, max, true);
  for (const Card& card : scene.cards) {
    list.AddRectFilled(map.to_screen(card.box.min), map.to_screen(card.box.max) + ImVec2{1, 1},
                       card.is_start() ? colour::text : colour::faded(colour_of(card.type->family), 0.7F));
  }
  list.AddRect(map.to_screen(visible.min), map.to_screen(visible.max), colour::white);
  list.PopClipRect();
  list.AddRect(map.corner, max, colour::border, 4);
}

}  // namespace

bool hand_held() {
  return !ImGui::GetIO().WantTextInput && (ImGui::IsKeyDown(ImGuiKey_Space) || ImGui::GetIO().KeyAlt);
}

Viewport navigate(const Lens& lens) {
  const ImGuiIO& io = ImGui::GetIO();
  const bool pulling = ImGui::IsMouseDragging(ImGuiMouseButton_Right) ||
                       ImGui::IsMouseDragging(ImGuiMouseButton_Middle) ||
                       (hand_held() && ImGui::IsMouseDragging(ImGuiMouseButton_Left));
  if (ImGui::IsItemActive() && pulling) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
    return lens.panned(io.MouseDelta);
  }
  if (!ImGui::IsItemHovered() || (io.MouseWheel == 0 && io.MouseWheelH == 0)) return lens.viewport;
  if (!io.KeyCtrl && trackpad_scrolling()) return lens.panned(ImVec2{io.MouseWheelH, io.MouseWheel} * pan_per_notch);
  return lens.zoomed(std::pow(zoom_per_notch, io.MouseWheel), io.MousePos);
}

Viewport browse(const char* name, const Lens& lens, const Scene& scene) {
  ImGui::SetNextItemAllowOverlap();
  ImGui::InvisibleButton(name, lens.size, ImGuiButtonFlags_MouseButtonMask_);
  if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left))
    return lens.panned(ImGui::GetIO().MouseDelta);
  const Card* card = ImGui::IsItemHovered() ? scene.card_at(lens.to_canvas(ImGui::GetMousePos())) : nullptr;
  if (card != nullptr) tooltip(card->summary.empty() ? card->title : card->title + ": " + card->summary);
  return navigate(lens);
}

Viewport fitted_below_caption(const Lens& lens, const Box& bounds) {
  const float caption_height = em(1.6F);
  Viewport viewport = fit(bounds, {lens.size.x, lens.size.y - caption_height});
  viewport.centre.y -= caption_height / 2 / viewport.zoom;
  return viewport;
}

Viewport draw_minimap(const Scene& scene, const Lens& lens) {
  constexpr auto name = "Minimap";
  const Box visible = lens.visible();
  const bool all_in_view =
      std::ranges::all_of(scene.cards, [&](const Card& card) { return card.box.overlaps(visible); });
  const bool held = ImGui::GetActiveID() == ImGui::GetID(name);
  const bool cramped = lens.size.x < em(26);  // It would lie under the corner's buttons.
  if (!held && (cramped || all_in_view || scene.cards.size() < fewest_cards_for_minimap)) return lens.viewport;

  const Box bounds = scene.bounds().grown(wire_length);
  const ImVec2 size{em(9), em(5.5F)};
  const Lens map{.corner = lens.corner + lens.size - size - ImVec2{em(0.6F), em(0.6F)},
                 .size = size,
                 .viewport = {bounds.centre(), std::min(size.x / size_of(bounds).x, size.y / size_of(bounds).y)}};
  paint_minimap(scene, map, visible);
  ImGui::SetCursorScreenPos(map.corner);
  ImGui::InvisibleButton(name, size);
  if (!ImGui::IsItemActive()) return lens.viewport;
  return {.centre = map.to_canvas(ImClamp(ImGui::GetMousePos(), map.corner, map.corner + size)),
          .zoom = lens.viewport.zoom};
}

}  // namespace tandem::ui
