#include "harness/editors/common/dock/dock.hpp"

#include <gtest/gtest.h>

namespace tandem::ui {
namespace {

using Groups = std::vector<std::vector<std::string>>;

Groups groups_at(const Dock& dock, Side side) {
  Groups groups;
  for (const DockGroup& group : dock.areas.at(side).groups) groups.push_back(group.panels);
  return groups;
}

Dock three_groups() {
  Dock dock;
  dock.areas[Side::left].groups = {{.panels = {"A"}}, {.panels = {"B", "C"}}, {.panels = {"D"}}};
  return dock;
}

TEST(Dock, APanelJoinsTheGroupItWasDroppedOnThoughItsOwnGroupCloses) {
  Dock dock = three_groups();
  dock.move("A", {.side = Side::left, .group = 2, .as_tab = true});
  EXPECT_EQ(groups_at(dock, Side::left), (Groups{{"B", "C"}, {"D", "A"}}));
  EXPECT_EQ(dock.areas.at(Side::left).groups.back().front, "A");
}

TEST(Dock, APanelDroppedOnItsOwnGroupStaysThere) {
  Dock dock = three_groups();
  dock.move("A", {.side = Side::left, .group = 0, .as_tab = true});
  EXPECT_EQ(groups_at(dock, Side::left), groups_at(three_groups(), Side::left));
}

TEST(Dock, APanelCanStartAGroupBetweenOthersOrInAnEmptyArea) {
  Dock dock = three_groups();
  dock.move("C", {.side = Side::left, .group = 1});
  dock.move("D", Side::beside);
  EXPECT_EQ(groups_at(dock, Side::left), (Groups{{"A"}, {"C"}, {"B"}}));
  EXPECT_EQ(groups_at(dock, Side::beside), (Groups{{"D"}}));
}

TEST(Dock, ShowingUndoesHidingAndFoldingButBringingToTheFrontDoesNot) {
  Dock dock = usual_dock();
  dock.hidden = {"History"};
  dock.bring_to_front("History");
  EXPECT_TRUE(dock.hidden.contains("History"));
  EXPECT_TRUE(dock.areas.at(Side::bottom).folded);
  dock.show("History");
  EXPECT_TRUE(dock.hidden.empty());
  EXPECT_FALSE(dock.areas.at(Side::bottom).folded);
}

}  // namespace
}  // namespace tandem::ui
