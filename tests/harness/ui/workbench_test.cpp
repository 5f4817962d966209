#include "harness/editors/common/workbench/workbench.hpp"

#include <gtest/gtest.h>
#include <imgui.h>

#include <string>
#include <vector>

#include "tests/harness/ui/bench.hpp"

namespace tandem::ui {
namespace {

TEST_F(AtTheBench, ATreeIsBuiltWithItsOwnPanelsAndTheUsualCommands) {
  open("tests/no-such-file.tree.json");
  EXPECT_EQ(value("View"), "0 130 1.00");
  EXPECT_FALSE(shows("Panel Library"));
  click("Add Wait##palette");
  drag("Bottom t:main", "Node n:1.1");
  EXPECT_EQ(value("Parent n:1.1"), "t:main");
  EXPECT_TRUE(shows("##seconds"));
  click("Problems##tab");
  EXPECT_EQ(value("Problems"), "No problems. The tree is ready to run.");

  click("Node n:1.1", ImGuiMouseButton_Right);
  click("Delete##command");
  EXPECT_FALSE(shows("Node n:1.1"));
  press(ImGuiKey_Z, true);
  EXPECT_EQ(value("Title n:1.1"), "Wait");
  click("History##tab");
  EXPECT_TRUE(shows("Hierarchy t:main"));

  click("Play");
  EXPECT_EQ(value("Game"), "running");
  EXPECT_TRUE(shows("Breakpoint on the selected node"));
  click("Stop");
  click("Shortcuts (F1 or ?)");
  EXPECT_EQ(value("Shortcut Connect"), "Drag from a dot to a node");
  EXPECT_EQ(value("Shortcut Tidy everything"), "Ctrl+L");
}

TEST_F(AtTheBench, ASceneIsBuiltWithItsOwnPanelsAndTheUsualCommands) {
  open("studies/level-design/tasks/first_level/start.tree.json");
  EXPECT_FALSE(shows("Panel Palette"));
  drag("Place Wall", "Ground");
  EXPECT_EQ(value("Pose o:1.1"), "7 5 0 1 1");
  press(ImGuiKey_R);
  EXPECT_EQ(value("Pose o:1.1"), "7 5 15 1 1");
  press(ImGuiKey_G, true);
  EXPECT_EQ(value("Parent o:1.1"), "o:1.2");
  press(ImGuiKey_Delete);
  EXPECT_FALSE(shows("Object o:1.1"));
  press(ImGuiKey_Z, true);
  EXPECT_TRUE(shows("Row o:1.1"));

  click("Play");
  EXPECT_TRUE(value("Game state").ends_with(". WASD or arrows move. Reach the exit unseen.")) << value("Game state");
  EXPECT_FALSE(shows("Breakpoint on the selected node"));
  click("Stop");
  click("Shortcuts (F1 or ?)");
  EXPECT_EQ(value("Shortcut Turn right"), "R");
  EXPECT_EQ(value("Shortcut Tidy everything"), "(none)");
}

TEST(CraftEditors, EveryCraftHasOne) {
  for (const CraftEditor& editor : craft_editors()) {
    ASSERT_NE(find_craft(editor.craft), nullptr) << editor.craft;
    EXPECT_EQ(&editor_for(find_craft(editor.craft)->blank()), &editor);
  }
  EXPECT_EQ(craft_editors().size(), crafts().size());
}

TEST(UsualDock, HasThePanelsOfEveryCraft) {
  using Names = std::vector<std::string>;
  Dock dock = usual_dock();
  EXPECT_EQ(dock.areas[Side::left].groups.at(1).panels, (Names{"Palette", "Stubs", "Library"}));
  EXPECT_EQ(dock.areas[Side::right].groups.at(0).panels, (Names{"Preview", "Hierarchy", "Objects"}));
  EXPECT_EQ(dock.areas[Side::below].groups.at(0).panels, (Names{"Story point", "Dialogue"}));
  EXPECT_EQ(dock.areas[Side::right].groups.at(1).panels, (Names{"Inspector", "Blackboard"}));
  EXPECT_EQ(dock.areas[Side::bottom].groups.at(0).panels,
            (Names{"Problems", "Conflicts", "History", "Alternatives", "Board", "Notes"}));
}

}  // namespace
}  // namespace tandem::ui
