#include "harness/editors/common/dock/dock_tabs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"
#include "support/translation.hpp"

namespace tandem::ui {
namespace {

constexpr std::size_t largest_badge = 999;

struct Tab {
  const Panel* panel = nullptr;
  bool in_front = false;
  bool named = true;

  std::string words() const { return named ? fmt::format("{}  {}", panel->icon, tr(panel->name)) : panel->icon; }
  std::string badge() const {
    return panel->badge > largest_badge ? fmt::format("{}+", largest_badge) : std::to_string(panel->badge);
  }
  float words_width() const { return ImGui::CalcTextSize(words().c_str()).x + em(0.9F); }
  float badge_width() const {
    const WithFont small{Face::small};
    return panel->badge == 0 ? 0 : ImGui::CalcTextSize(badge().c_str()).x + em(0.7F);
  }
  float cross_width() const { return in_front ? em(1.3F) : em(0.3F); }
  float width() const { return words_width() + badge_width() + cross_width(); }
};

void paint_badge(const Tab& tab, ImVec2 left_middle) {
  if (probe::enabled()) probe::value("Badge " + tab.panel->name, std::to_string(tab.panel->badge));
  if (tab.panel->badge == 0) return;
  const WithFont small{Face::small};
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec2 half{0, em(0.55F)};
  list.AddRectFilled(left_middle - half, left_middle + half + ImVec2{tab.badge_width(), 0}, colour::primary, half.y);
  list.AddText(left_middle + ImVec2{em(0.35F), -ImGui::GetFontSize() / 2}, colour::white, tab.badge().c_str());
}

std::optional<TabAction> draw_tab_menu(const std::string& name) {
  if (!ImGui::BeginPopupContextItem()) return std::nullopt;
  std::optional<TabAction> action;
  // Translators: {} is a panel. A menu of places follows.
  dim_text(tr("Move {} to", tr(name)));
  for (const Side side : {Side::left, Side::right, Side::bottom, Side::beside, Side::below}) {
    if (ImGui::MenuItem(tr(name_of(side)))) action = {TabAction::Kind::move, name, side};
  }
  ImGui::Separator();
  if (ImGui::MenuItem(tr("Hide"))) action = {TabAction::Kind::hide, name};
  ImGui::EndPopup();
  return action;
}

/// The pointer's doing on the tab itself.
std::optional<TabAction> handle_tab(const Tab& tab, ImVec2 size) {
  const std::string& name = tab.panel->name;
  const bool pressed = ImGui::InvisibleButton(fmt::format("{}##tab", name).c_str(), size);
  const ImGuiIO& io = ImGui::GetIO();
  const bool dragged =
      io.MouseDragMaxDistanceSqr[ImGuiMouseButton_Left] > io.MouseDragThreshold * io.MouseDragThreshold;
  if (dragged && ImGui::IsItemActive()) return TabAction{TabAction::Kind::drag, name};
  if (pressed) return TabAction{TabAction::Kind::show, name};
  if (dragged && ImGui::IsItemDeactivated()) return TabAction{TabAction::Kind::drop, name};
  if (!tab.named) tooltip(tr(name));
  return draw_tab_menu(name);
}

bool draw_cross(const Tab& tab, ImVec2 at) {
  ImGui::SetCursorScreenPos(at);
  const bool pressed =
      ImGui::InvisibleButton(fmt::format("Hide {}", tab.panel->name).c_str(), {tab.cross_width(), tab_height()});
  const bool hovered = ImGui::IsItemHovered();
  tooltip(tr("Hide this panel. The View menu brings it back."));
  const WithFont small{Face::small};
  ImGui::GetWindowDrawList()->AddText(at + ImVec2{em(0.25F), (tab_height() - ImGui::GetFontSize()) / 2},
                                      hovered ? colour::text : colour::outline, icon::times);
  return pressed;
}

std::optional<TabAction> draw_tab(const Tab& tab, ImVec2 at) {
  const ImVec2 size{tab.width(), tab_height()};
  const ImVec2 body{size.x - tab.cross_width(), size.y};
  ImGui::SetCursorScreenPos(at);
  std::optional<TabAction> action = handle_tab(tab, body);
  const bool lit = tab.in_front || ImGui::IsItemHovered();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  if (lit) list.AddRectFilled(at, at + size, colour::panel, em(0.35F), ImDrawFlags_RoundCornersTop);
  list.AddText(at + ImVec2{em(0.6F), (size.y - em()) / 2}, lit ? colour::text : colour::dim, tab.words().c_str());
  paint_badge(tab, at + ImVec2{tab.words_width(), size.y / 2});
  if (tab.in_front && draw_cross(tab, at + ImVec2{body.x, 0})) action = {TabAction::Kind::hide, tab.panel->name};
  return action;
}

}  // namespace

float tab_height() { return std::round(em(1.9F)); }

const char* name_of(Side side) {
  switch (side) {
    case Side::left: return translatable("Left side");
    case Side::right: return translatable("Right side");
    case Side::bottom: return translatable("Bottom");
    case Side::beside: return translatable("Beside the canvas");
    case Side::below: break;
  }
  return translatable("Below the canvas");
}

std::optional<TabAction> draw_tabs(std::span<const Panel* const> panels, const Panel* front, ImVec2 at, float width) {
  float wanted = 0;
  for (const Panel* panel : panels) wanted += Tab{panel, panel == front}.width();
  std::optional<TabAction> action;
  ImGui::PushClipRect(at, at + ImVec2{width, tab_height()}, true);
  for (const Panel* panel : panels) {
    const Tab tab{.panel = panel, .in_front = panel == front, .named = panel == front || wanted <= width};
    if (auto done = draw_tab(tab, at)) action = std::move(done);
    at.x += tab.width();
  }
  ImGui::PopClipRect();
  return action;
}

const Panel* draw_rail(std::span<const Panel* const> panels, const Panel* open, ImVec2 at, float height) {
  const ImVec2 size{tab_height(), std::min(tab_height(), std::floor(height / static_cast<float>(panels.size())))};
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const Panel* clicked = nullptr;
  for (const Panel* panel : panels) {
    ImGui::SetCursorScreenPos(at);
    if (ImGui::InvisibleButton(fmt::format("{}##tab", panel->name).c_str(), size)) clicked = panel;
    const bool lit = panel == open || ImGui::IsItemHovered();
    tooltip(panel == open ? tr("Close {}", tr(panel->name)) : tr(panel->name));
    if (lit) list.AddRectFilled(at, at + size, colour::panel, em(0.35F), ImDrawFlags_RoundCornersLeft);
    list.AddText(at + ((size - ImGui::CalcTextSize(panel->icon)) / 2), lit ? colour::text : colour::dim, panel->icon);
    if (panel->badge > 0) list.AddCircleFilled(at + ImVec2{size.x - em(0.35F), em(0.4F)}, em(0.25F), colour::accent);
    if (probe::enabled()) probe::value("Badge " + panel->name, std::to_string(panel->badge));
    at.y += size.y;
  }
  return clicked;
}

}  // namespace tandem::ui
