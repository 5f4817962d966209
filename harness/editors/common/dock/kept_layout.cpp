#include "harness/editors/common/dock/kept_layout.hpp"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <set>
#include <utility>
#include <vector>

#include "support/json.hpp"

namespace tandem::ui {
namespace {

constexpr std::array<std::pair<Side, const char*>, 5> stored_sides{{{Side::left, "left"},
                                                                    {Side::right, "right"},
                                                                    {Side::bottom, "bottom"},
                                                                    {Side::beside, "beside"},
                                                                    {Side::below, "below"}}};

/// Beyond any screen, and far from overflowing a sum.
constexpr double largest_length = 10'000;
/// Of its area, so that a group's tabs and splitter can be reached.
constexpr float least_share = 0.08F;

using PanelNames = std::set<std::string, std::less<>>;

float length_in(const Json& json, double least) {
  return static_cast<float>(std::clamp(json.get<double>(), least, largest_length));
}

/// Takes each panel that it places out of `unplaced`, and passes over any other.
DockArea area_in(const Json& json, Side side, PanelNames& unplaced) {
  DockArea area{.size = length_in(json.at("size"), 0),
                .folded = side == Side::bottom && json.at("folded").get<bool>(),
                .by_hand = json.at("by_hand").get<bool>()};
  for (const Json& stored : json.at("groups")) {
    DockGroup group{.share = length_in(stored.at("share"), least_share),
                    .front = stored.at("front").get<std::string>()};
    for (const Json& name : stored.at("panels")) {
      if (unplaced.erase(name.get<std::string>()) > 0) group.panels.push_back(name.get<std::string>());
    }
    if (!group.panels.empty()) area.groups.push_back(std::move(group));
  }
  return area;
}

/// With the first of its usual companions that has a place, or else alone on its usual side.
void place_newcomer(Dock& dock, const std::string& panel, Side usual_side, const DockGroup& usual) {
  for (const std::string& companion : usual.panels) {
    for (auto& [side, area] : dock.areas) {
      for (DockGroup& group : area.groups) {
        if (std::ranges::count(group.panels, companion) == 0) continue;
        group.panels.push_back(panel);
        return;
      }
    }
  }
  dock.areas[usual_side].groups.push_back({.panels = {panel}, .share = usual.share});
}

void widen_slivers(DockArea& area) {
  float sum = 0;
  for (const DockGroup& group : area.groups) sum += group.share;
  for (DockGroup& group : area.groups) group.share = std::max(group.share, least_share * sum);
}

PanelNames panels_of(const Dock& dock) {
  PanelNames names;
  for (const auto& [side, area] : dock.areas) {
    for (const DockGroup& group : area.groups) names.insert(group.panels.begin(), group.panels.end());
  }
  return names;
}

Dock dock_in(const Json& json) {
  const Dock usual = usual_dock();
  PanelNames unplaced = panels_of(usual);
  Dock dock{.hidden = usual.hidden};  // No game is running yet.
  for (const Json& name : json.at("hidden")) {
    if (unplaced.contains(name.get<std::string>())) dock.hidden.insert(name.get<std::string>());
  }
  for (const auto& [side, name] : stored_sides) {
    if (json.contains(name)) dock.areas[side] = area_in(json.at(name), side, unplaced);
  }
  for (const auto& [side, area] : usual.areas) {
    dock.areas.try_emplace(side, DockArea{.size = area.size, .folded = area.folded});
    for (const DockGroup& group : area.groups) {
      for (const std::string& panel : group.panels) {
        if (unplaced.contains(panel)) place_newcomer(dock, panel, side, group);
      }
    }
  }
  for (auto& [side, area] : dock.areas) widen_slivers(area);
  return dock;
}

}  // namespace

std::string layout_text(const Dock& dock, const Preferences& chosen) {
  Json json{{"sound", chosen.sound}, {"hidden", std::vector<std::string>(dock.hidden.begin(), dock.hidden.end())}};
  if (chosen.motion_chosen) json["reduced_motion"] = chosen.reduced_motion;
  for (const auto& [side, name] : stored_sides) {
    if (!dock.areas.contains(side)) continue;
    const DockArea& area = dock.areas.at(side);
    Json groups = Json::array();
    for (const DockGroup& group : area.groups)
      groups.push_back({{"panels", group.panels}, {"share", group.share}, {"front", group.front}});
    json[name] = {{"size", area.size}, {"folded", area.folded}, {"by_hand", area.by_hand}, {"groups", groups}};
  }
  return json.dump();
}

Dock recall_layout(std::string_view text, Preferences& chosen) try {
  const Result<Json> json = parse_json(text);
  if (!json) return usual_dock();
  chosen.sound = json->value("sound", chosen.sound);
  chosen.reduced_motion = json->value("reduced_motion", chosen.reduced_motion);
  chosen.motion_chosen = json->contains("reduced_motion");
  return dock_in(*json);
} catch (const Json::exception&) {
  return usual_dock();
}

}  // namespace tandem::ui
