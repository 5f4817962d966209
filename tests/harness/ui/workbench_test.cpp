#include "harness/editors/common/workbench/workbench.hpp"

#include <gtest/gtest.h>
#include <imgui.h>

#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "harness/client/file/file_editor.hpp"
#include "harness/ui/widgets/fonts.hpp"
#include "harness/ui/widgets/keyboard.hpp"
#include "harness/ui/widgets/layout.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/theme.hpp"
#include "support/files.hpp"

namespace tandem::ui {
namespace {

/// The editor on a file that is never saved, with a pointer and a keyboard and no window.
class AtTheBench : public testing::Test {
 protected:
  void SetUp() override {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().DisplaySize = {1920, 1080};
    apply_theme();
    fonts_.refresh(1);
    probe::enable();
    claim_keyboard();  // An earlier test's claim would outlast its context. This one lapses in two frames.
  }
  void TearDown() override { ImGui::DestroyContext(); }

  void open(const char* path) {
    file_.emplace(path, clock_);
    settle();
  }

  std::string value(const std::string& name) const { return report_["values"].value(name, "(none)"); }
  bool shows(const std::string& name) const { return report_["items"].contains(name); }
  const Editor& editor() const { return file_->editor(); }

  void point_at(const std::string& name) {
    const auto box = report_["items"].at(name)["box"].get<std::vector<float>>();
    ImGui::GetIO().AddMousePosEvent(box[0] + (box[2] / 2), box[1] + (box[3] / 2));
    settle();
  }

  void button(ImGuiMouseButton which, bool down) {
    ImGui::GetIO().AddMouseButtonEvent(which, down);
    settle();
  }

  void click(const std::string& name, ImGuiMouseButton which = ImGuiMouseButton_Left) {
    point_at(name);
    button(which, true);
    button(which, false);
  }

  void drag(const std::string& from, const std::string& to) {
    point_at(from);
    button(ImGuiMouseButton_Left, true);
    point_at(to);
    button(ImGuiMouseButton_Left, false);
  }

  void press(ImGuiKey key, bool with_control = false) {
    for (const bool down : {true, false}) {
      ImGui::GetIO().AddKeyEvent(ImGuiMod_Ctrl, down && with_control);
      ImGui::GetIO().AddKeyEvent(key, down);
      settle();
    }
  }

 private:
  /// Enough frames for input to be taken, its intents carried out, and a popup laid out.
  void settle() {
    for (int frame = 0; frame < 4; ++frame) {
      ImGui::NewFrame();
      begin_full_window("Bench");
      const screen::Work no_task;
      const Teamwork alone{.editor = editor(), .work = no_task, .now = clock_.now()};
      bench_.draw_tools(alone, &file_->play());
      std::vector<FileIntent> intents;
      append(intents, bench_.draw(alone, &file_->play()));
      ImGui::End();
      ImGui::Render();
      report_ = nlohmann::json::parse(probe::take_report(true));
      for (const FileIntent& intent : intents) file_->dispatch(intent);
    }
  }

  ManualClock clock_;
  Fonts fonts_{resource_folder() / "fonts"};
  std::optional<FileEditor> file_;
  Workbench bench_{usual_dock()};
  nlohmann::json report_;
};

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
  EXPECT_EQ(dock.areas[Side::right].groups.at(0).panels, (Names{"Preview", "Hierarchy"}));
  EXPECT_EQ(dock.areas[Side::right].groups.at(1).panels, (Names{"Inspector", "Blackboard"}));
  EXPECT_EQ(dock.areas[Side::bottom].groups.at(0).panels,
            (Names{"Problems", "Conflicts", "History", "Alternatives", "Board", "Notes"}));
}

}  // namespace
}  // namespace tandem::ui
