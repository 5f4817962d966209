#include "harness/editors/common/canvas/shortcut_sheet.hpp"

#include <array>
#include <span>

#include "harness/editors/common/canvas/commands.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"

namespace tandem::ui {
namespace {

std::vector<Shortcut> tree_gestures() {
  return {{"Add a node", "Type its name, tap Space or right-click"},
          {"Connect", "Drag from a dot to a node"},
          {"Add and connect", "Drag from a dot to empty canvas"},
          {"Insert", "Drop a loose node on a wire"},
          {"Disconnect", "Click the middle of the wire"},
          {"Change the order", "Drag a node past its sibling"},
          {"Select several", "Drag a box, or Shift+click"},
          {"Node menu", "Right-click the node"},
          {"Move a group", "Drag its title"},
          {"Resize a group", "Drag its bottom right corner"}};
}

std::vector<Shortcut> scenery_gestures() {
  return {{"Place an object", "Drag it from the library"},
          {"Move", "Drag it"},
          {"Turn, or size", "Drag a handle of the selection"},
          {"Select several", "Drag a box, or Shift+click"},
          {"Select in a group", "Double-click"},
          {"Put in a group", "Drag its row in the Hierarchy"},
          {"Object menu", "Right-click it"}};
}

void draw_shortcuts(const char* heading, std::span<const Shortcut> shortcuts) {
  ImGui::BeginGroup();
  {
    const WithFont bold{Face::bold};
    text(heading);
  }
  const WithFont small{Face::small};
  const WithStyle tight{ImGuiStyleVar_ItemSpacing, {0, em(0.35F)}};
  for (const auto& [what, how] : shortcuts) {
    text(what);
    ImGui::SameLine(em(9));
    dim_text(how);
    probe::value("Shortcut " + std::string{what}, how);
  }
  ImGui::EndGroup();
}

}  // namespace

void draw_shortcut_sheet(bool open_now, bool scenery) {
  constexpr auto popup = "Shortcuts";
  if (open_now) ImGui::OpenPopup(popup);
  ImGui::SetNextWindowPos(ImGui::GetMainViewport()->GetCenter(), ImGuiCond_Always, {0.5F, 0.5F});
  const WithStyle roomy{ImGuiStyleVar_WindowPadding, {em(1.4F), em()}};
  if (!ImGui::BeginPopup(popup)) return;
  std::vector<Shortcut> by_pointer = scenery ? scenery_gestures() : tree_gestures();
  by_pointer.insert(by_pointer.end(), {{"Zoom", "Wheel, or pinch"},
                                       {"Pan", "Right or middle drag, or two fingers"},
                                       {"Pan with one button", "Space+drag or Alt+drag"}});
  draw_shortcuts("Mouse and trackpad", by_pointer);
  ImGui::SameLine(0, em(2.5F));
  draw_shortcuts("Keys", command_shortcuts(scenery));
  if (ImGui::Button("Close##shortcuts")) ImGui::CloseCurrentPopup();
  ImGui::SameLine();
  dim_text("On a Mac, use Cmd for Ctrl.");
  ImGui::EndPopup();
}

}  // namespace tandem::ui
