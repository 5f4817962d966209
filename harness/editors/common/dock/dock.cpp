#include "harness/editors/common/dock/dock.hpp"

#include <algorithm>

#include "harness/editors/common/craft_editor.hpp"

namespace tandem::ui {
namespace {

bool holds(const DockGroup& group, std::string_view panel) {
  return std::ranges::find(group.panels, panel) != group.panels.end();
}

}  // namespace

void Dock::bring_to_front(std::string_view panel) {
  for (auto& [side, area] : areas) {
    for (DockGroup& group : area.groups) {
      if (holds(group, panel)) group.front = panel;
    }
  }
}

void Dock::show(std::string_view panel) {
  hidden.erase(std::string{panel});
  bring_to_front(panel);
  for (auto& [side, area] : areas) {
    if (std::ranges::any_of(area.groups, [&](const DockGroup& group) { return holds(group, panel); }))
      area.folded = false;
  }
}

void Dock::move(const std::string& panel, const Berth& berth) {
  for (auto& [side, area] : areas) {
    for (DockGroup& group : area.groups) std::erase(group.panels, panel);
  }
  std::vector<DockGroup>& groups = areas[berth.side].groups;
  if (!berth.as_tab) groups.emplace(groups.begin() + static_cast<std::ptrdiff_t>(berth.group));
  groups.at(berth.group).panels.push_back(panel);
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
      if (place.with == group) names.push_back(place.name);
    }
    return names;
  };
  Dock dock;
  dock.areas[Side::left] = {
      .size = 332, .groups = {{.panels = {"Brief", "Checks"}, .share = 1.6F}, {.panels = with(With::palettes, {})}}};
  dock.areas[Side::right] = {.size = 292,
                             .groups = {{.panels = with(With::preview, {"Preview"})},
                                        {.panels = with(With::inspector, {"Inspector"}), .share = 1.3F},
                                        {.panels = {"Chat"}}}};
  dock.areas[Side::bottom] = {
      .size = 240,
      .folded = true,
      .groups = {{.panels = with(With::problems, {"Problems", "Conflicts", "History", "Alternatives"})}}};
  dock.areas[Side::beside] = {.groups = {{.panels = {"Game"}}}};
  dock.hidden = {"Game"};
  return dock;
}

}  // namespace tandem::ui
