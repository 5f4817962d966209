#include "harness/editors/common/dock/kept_layout.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

namespace tandem::ui {
namespace {

std::vector<std::string> placed_panels(const Dock& dock) {
  std::vector<std::string> names;
  for (const auto& [side, area] : dock.areas) {
    for (const DockGroup& group : area.groups) names.insert(names.end(), group.panels.begin(), group.panels.end());
  }
  std::ranges::sort(names);
  return names;
}

Dock rearranged_dock() {
  Dock dock = usual_dock();
  dock.move("Chat", Side::below);
  dock.show("History");
  dock.hide("Checks");
  dock.areas[Side::left].size = 400;
  dock.areas[Side::left].by_hand = true;
  dock.areas[Side::left].groups.front().share = 0.5F;
  return dock;
}

void expect_all_within_reach(const std::string& text) {
  SCOPED_TRACE(text);
  Preferences chosen;
  const Dock dock = recall_layout(text, chosen);
  EXPECT_EQ(placed_panels(dock), placed_panels(usual_dock()));
  for (const auto& [side, area] : dock.areas) {
    EXPECT_TRUE(area.size >= 0 && area.size <= 10'000);
    EXPECT_TRUE(side == Side::bottom || !area.folded);
    float sum = 0;
    for (const DockGroup& group : area.groups) sum += group.share;
    for (const DockGroup& group : area.groups) EXPECT_GT(group.share / sum, 0.06F);
  }
}

TEST(KeptLayout, ComesBackAsItWas) {
  Preferences chosen;
  const Dock dock = recall_layout(
      layout_text(rearranged_dock(), {.reduced_motion = true, .motion_chosen = true, .sound = false}), chosen);
  EXPECT_TRUE(chosen.reduced_motion && chosen.motion_chosen && !chosen.sound);
  EXPECT_EQ(layout_text(dock, chosen), layout_text(rearranged_dock(), chosen));
  EXPECT_EQ(dock.areas.at(Side::below).groups.at(1).front, "Chat");
  EXPECT_EQ(dock.areas.at(Side::left).size, 400);
  EXPECT_TRUE(dock.is_away("Checks"));
}

TEST(KeptLayout, LeavesMotionToTheBrowserUntilItIsChosen) {
  Preferences chosen;
  recall_layout(layout_text(usual_dock(), {.reduced_motion = true}), chosen);
  EXPECT_FALSE(chosen.reduced_motion || chosen.motion_chosen);
}

TEST(KeptLayout, APanelThatItLacksJoinsItsUsualCompanions) {
  Dock dock = usual_dock();
  dock.move("Inspector", Side::below);
  dock.areas[Side::right].groups.at(1).panels = {"Gone since"};
  Preferences chosen;
  dock = recall_layout(layout_text(dock, chosen), chosen);
  EXPECT_EQ(dock.areas.at(Side::below).groups.at(1).panels, (std::vector<std::string>{"Inspector", "Blackboard"}));
  EXPECT_EQ(dock.areas.at(Side::right).groups.size(), 2);
}

TEST(KeptLayout, NoDamageTakesAPanelOutOfReach) {
  const std::string text = layout_text(rearranged_dock(), {});
  for (const char* other : {"", "null", "[]", "{}", "7", R"({"hidden": []})"}) expect_all_within_reach(other);
  expect_all_within_reach(text.substr(0, text.size() / 2));
  const nlohmann::json whole = nlohmann::json::parse(text);
  const nlohmann::json leaves = whole.flatten();
  for (const auto& leaf : leaves.items()) {
    for (const auto& value : nlohmann::json::parse(R"([null, true, 0, -1, 1e300, "Brief", "Unknown", [], {}])")) {
      nlohmann::json damaged = whole;
      damaged[nlohmann::json::json_pointer{leaf.key()}] = value;
      expect_all_within_reach(damaged.dump());
    }
  }
}

}  // namespace
}  // namespace tandem::ui
