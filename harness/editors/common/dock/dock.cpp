#include "harness/editors/common/dock/dock.hpp"

#include <algorithm>
#include <utility>

#include "harness/editors/common/craft_editor.hpp"
#include "support/translation.hpp"

namespace tandem::ui {
namespace {

/// In a narrower window, a panel beside the canvas needs the room of others.
constexpr float roomy_window = 1800;

bool holds(const DockGroup& group, std::string_view panel) {
  return std::ranges::find(group.panels, panel) != group.panels.end();
}

}  // namespace

bool Dock::is_away(std::string_view panel) const {
  return hidden.contains(panel) ||
         std::ranges::any_of(made_way_for, [&](const auto& one) { return one.second.panels.contains(panel); });
}

bool Dock::is_folded(Side side) const {
  if (side == Side::bottom && std::ranges::any_of(made_way_for, [](const auto& one) { return one.second.bottom; }))
    return true;
  return areas.contains(side) && areas.at(side).folded;
}

void Dock::fold(Side side, bool folded) {
  areas[side].folded = folded;
  if (side != Side::bottom) return;
  for (auto& [panel, way] : made_way_for) way.bottom = false;
}

void Dock::hide(const std::string& panel) {
  if (panel == enlarged) shrink();
  hidden.insert(panel);
}

void Dock::make_way_for(const std::string& panel, float window_width, std::set<std::string, std::less<>> others) {
  if (window_width < narrow_window || window_width >= roomy_window) return;
  MadeWay way{.panels = std::move(others)};
  way.panels.insert({"Brief", "Checks"});
  for (const PanelPlace& place : craft_panels()) {
    if (!place.yields_to_game) continue;
    if (place.with != PanelPlace::With::problems) {
      way.panels.insert(place.name);
    } else if (std::ranges::count(areas[Side::bottom].groups, place.name, &DockGroup::front) > 0) {
      way.bottom = true;
    }
  }
  made_way_for[panel] = std::move(way);
}

bool Dock::bring_back(const std::string& panel) { return made_way_for.erase(panel) > 0; }

void Dock::enlarge(const std::string& panel, float window_width) {
  shrink();
  enlarged = panel;
  make_way_for(panel, window_width);
}

void Dock::shrink() { bring_back(std::exchange(enlarged, {})); }

void Dock::bring_to_front(std::string_view panel) {
  for (auto& [side, area] : areas) {
    for (DockGroup& group : area.groups) {
      if (holds(group, panel)) group.front = panel;
    }
  }
}

void Dock::show(std::string_view panel) {
  hidden.erase(std::string{panel});
  for (auto& [other, way] : made_way_for) way.panels.erase(std::string{panel});
  bring_to_front(panel);
  for (const auto& [side, area] : areas) {
    if (std::ranges::none_of(area.groups, [&](const DockGroup& group) { return holds(group, panel); })) continue;
    fold(side, false);
    if (side != Side::bottom) drawer = panel;
  }
}

void Dock::move(const std::string& panel, const Berth& berth) {
  if (panel == enlarged) shrink();
  for (auto& [side, area] : areas) {
    for (DockGroup& group : area.groups) std::erase(group.panels, panel);
  }
  std::vector<DockGroup>& groups = areas[berth.side].groups;
  const std::size_t index = std::min(berth.group, groups.size());
  if (!berth.as_tab || index == groups.size()) groups.emplace(groups.begin() + static_cast<std::ptrdiff_t>(index));
  groups.at(index).panels.push_back(panel);
  for (auto& [side, area] : areas)
    std::erase_if(area.groups, [](const DockGroup& group) { return group.panels.empty(); });
  show(panel);
}

void Dock::move(const std::string& panel, Side side) {
  move(panel, {.side = side, .group = areas[side].groups.size()});
}

Dock usual_dock() {
  using With = PanelPlace::With;
  const auto with = [](With group, std::vector<std::string> names) {
    for (const PanelPlace& place : craft_panels()) {
      if (place.with == group && std::ranges::count(names, place.name) == 0) names.push_back(place.name);
    }
    return names;
  };
  Dock dock;
  // Translators: The name of a panel. The brief says what the task is.
  dock.areas[Side::left] = {.size = 332,
                            .groups = {{.panels = {translatable("Brief"), translatable("Checks")}, .share = 1.6F},
                                       {.panels = with(With::palettes, {})}}};
  dock.areas[Side::right] = {.size = 292,
                             .groups = {{.panels = with(With::preview, {translatable("Preview")}), .share = 1.4F},
                                        {.panels = with(With::inspector, {translatable("Inspector")}), .share = 1.3F},
                                        {.panels = {translatable("Chat")}}}};
  dock.areas[Side::bottom] = {
      .size = 240,
      .folded = true,
      .groups = {{.panels = with(With::problems, {translatable("Problems"), translatable("Conflicts"),
                                                  translatable("History"), translatable("Alternatives")})}}};
  dock.areas[Side::beside] = {.groups = {{.panels = {translatable("Game")}}}};
  dock.areas[Side::below] = {.groups = {{.panels = with(With::canvas, {})}}};
  dock.hidden = {"Game"};
  return dock;
}

}  // namespace tandem::ui
