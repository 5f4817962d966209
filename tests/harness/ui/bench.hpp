#pragma once

#include <gtest/gtest.h>
#include <imgui.h>
#include <imgui_internal.h>

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "harness/client/file/file_editor.hpp"
#include "harness/editors/common/workbench/workbench.hpp"
#include "harness/ui/widgets/fonts.hpp"
#include "harness/ui/widgets/keyboard.hpp"
#include "harness/ui/widgets/layout.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/theme.hpp"
#include "support/files.hpp"
#include "tests/harness/client/open_file.hpp"

namespace tandem::ui {

/// The editor on a file that is never saved, with a pointer and a keyboard and no window.
class AtTheBench : public testing::Test {
 protected:
  void SetUp() override {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    set_display({1920, 1080});
    apply_theme();
    fonts_.refresh(1);
    probe::enable();
    claim_keyboard();  // An earlier test's claim would outlast its context. This one lapses in two frames.
  }
  void TearDown() override { ImGui::DestroyContext(); }

  /// Takes effect from the next frame.
  void set_display(ImVec2 size) { ImGui::GetIO().DisplaySize = size; }

  void open(const char* path) {
    file_.emplace(path, clock_);
    settle();
  }

  std::string value(const std::string& name) const { return values_.contains(name) ? values_.at(name) : "(none)"; }
  bool shows(const std::string& name) const { return boxes_.contains(name); }
  ImRect box(const std::string& name) const { return boxes_.at(name); }
  /// What can be seen of the window that the item is in.
  ImRect clip(const std::string& name) const { return clips_.at(name); }
  const Editor& editor() const { return file_->editor(); }

  void point_at(const std::string& name) {
    const ImVec2 centre = box(name).GetCenter();
    ImGui::GetIO().AddMousePosEvent(centre.x, centre.y);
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

  /// Enough frames for input to be taken, its intents carried out, and a popup laid out.
  void settle() {
    std::string report;
    for (int frame = 0; frame < 4; ++frame) {
      ImGui::NewFrame();
      draw();
      ImGui::Render();
      report = probe::take_report(true);
    }
    read(report);
  }

  /// Draws one frame, and carries out what it asks for. A fixture can put another screen here.
  virtual void draw() {
    begin_full_window("Bench");
    const screen::Work no_task;
    const Teamwork alone{.editor = editor(), .work = no_task, .now = clock_.now()};
    bench_.draw_tools(alone, &file_->play());
    std::vector<FileIntent> intents;
    append(intents, bench_.draw(alone, &file_->play()));
    ImGui::End();
    for (const FileIntent& intent : intents) file_->dispatch(intent);
  }

  Fonts& fonts() { return fonts_; }

 private:
  void read(const std::string& report);

  ManualClock clock_;
  Fonts fonts_{resource_folder() / "fonts"};
  std::optional<OpenFile> file_;
  Workbench bench_{usual_dock()};
  std::map<std::string, std::string> values_;
  std::map<std::string, ImRect> boxes_;
  std::map<std::string, ImRect> clips_;
};

}  // namespace tandem::ui
