#include <gtest/gtest.h>
#include <imgui.h>

#include <algorithm>
#include <string>

#include "tasks/document/wording.hpp"
#include "tasks/tree/kinds.hpp"
#include "tests/harness/ui/bench.hpp"

namespace tandem::ui {
namespace {

class OnTheTreeCanvas : public AtTheBench {
 protected:
  void type_keys(const std::string& text) {
    for (const char character : text) {
      const bool letter = character >= 'a' && character <= 'z';
      const auto key = static_cast<ImGuiKey>(ImGuiKey_A + (character - 'a'));
      if (letter) ImGui::GetIO().AddKeyEvent(key, true);
      ImGui::GetIO().AddInputCharacter(static_cast<unsigned>(character));
      if (letter) ImGui::GetIO().AddKeyEvent(key, false);
      settle();
    }
  }
};

TEST_F(OnTheTreeCanvas, EveryLetterBeginsANameAndIsNoCommand) {
  open("tests/no-such-file.tree.json");
  const std::string view = value("View");
  for (char letter = 'a'; letter <= 'z'; ++letter) {
    point_at("Canvas");
    const std::string name = letter + std::string{"_x"};
    type_keys(name);
    EXPECT_TRUE(shows("Add New action " + name + "##picker")) << name;
    press(ImGuiKey_Escape);
    EXPECT_EQ(value("View"), view);
  }
  type_keys("flee_player");
  press(ImGuiKey_Enter);
  EXPECT_EQ(value("Title n:1.1"), "flee_player");
  type_keys("0");
  EXPECT_NE(value("View"), view);
}

TEST_F(OnTheTreeCanvas, OpensWithAllOfATreeInView) {
  set_display({1366, 768});
  open("studies/nccollab/tasks/slime/solution.tree.json");
  for (const EntityId& node : editor().document().all(kind::node))
    EXPECT_TRUE(box("Canvas").Contains(box("Node " + node.text))) << node;
}

TEST_F(OnTheTreeCanvas, TheSecondHalfOfADoubleClickDeletesNothing) {
  open("tests/no-such-file.tree.json");
  click("Add Wait##palette");
  const ImVec2 bin = box("Delete this node##inspector").GetCenter();
  press(ImGuiKey_Z, true);
  ImGui::GetIO().MouseDoubleClickTime = 100;
  ImGui::GetIO().AddMousePosEvent(bin.x, bin.y);
  button(ImGuiMouseButton_Left, true);
  button(ImGuiMouseButton_Left, false);
  press(ImGuiKey_Y, true);
  press(ImGuiKey_A, true);
  click("Delete this node##inspector");
  EXPECT_TRUE(shows("Node n:1.1"));
}

TEST_F(OnTheTreeCanvas, ATidiedTaskWithStubsShowsEveryNameOnALaptop) {
  set_display({1366, 768});
  open("studies/designer-programmer/tasks/watchman/solution.tree.json");
  click("Tidy everything (Ctrl+L)");
  EXPECT_GT(editor().viewport.zoom, 0.45);
  while (editor().viewport.zoom > 0.45) click("Zoom out");
  for (const EntityId& node : editor().document().all(kind::node)) {
    std::string name = title(editor().document(), node);
    std::string tag = value("Tag " + node.text);
    std::ranges::replace(name, '_', ' ');
    std::ranges::replace(tag, '_', ' ');
    EXPECT_EQ(tag, name);
  }
  // A preview in a side panel may be this small.
  while (editor().viewport.zoom > min_zoom) click("Zoom out");
  for (const EntityId& node : editor().document().all(kind::node)) {
    const std::string tag = value("Tag " + node.text);
    EXPECT_TRUE(tag.size() >= 3 && title(editor().document(), node).starts_with(tag)) << tag;
  }
}

}  // namespace
}  // namespace tandem::ui
