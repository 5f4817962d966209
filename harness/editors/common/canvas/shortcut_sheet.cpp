#include "harness/editors/common/canvas/shortcut_sheet.hpp"

#include <array>
#include <span>

#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"

namespace tandem::ui {
namespace {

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

void draw_shortcut_sheet(bool open_now, std::span<const Shortcut> gestures, std::span<const Command> commands) {
  constexpr auto popup = "Shortcuts";
  if (open_now) ImGui::OpenPopup(popup);
  ImGui::SetNextWindowPos(ImGui::GetMainViewport()->GetCenter(), ImGuiCond_Always, {0.5F, 0.5F});
  const WithStyle roomy{ImGuiStyleVar_WindowPadding, {em(1.4F), em()}};
  if (!ImGui::BeginPopup(popup)) return;
  std::vector<Shortcut> by_pointer{gestures.begin(), gestures.end()};
  by_pointer.insert(by_pointer.end(), {{"Zoom", "Wheel, or pinch"},
                                       {"Pan", "Right or middle drag, or two fingers"},
                                       {"Pan with one button", "Space+drag or Alt+drag"}});
  draw_shortcuts("Mouse and trackpad", by_pointer);
  ImGui::SameLine(0, em(2.5F));
  std::vector<Shortcut> by_keys;
  for (const Command& command : commands) {
    if (!command.chords.empty()) by_keys.push_back({command.name, command.keys});
  }
  draw_shortcuts("Keys", by_keys);
  if (ImGui::Button("Close##shortcuts")) ImGui::CloseCurrentPopup();
  ImGui::SameLine();
  dim_text("On a Mac, use Cmd for Ctrl.");
  ImGui::EndPopup();
}

}  // namespace tandem::ui
