#include "harness/editors/common/canvas/shortcut_sheet.hpp"

#include <array>
#include <span>

#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"
#include "support/translation.hpp"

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
  float column = em(9);
  for (const Shortcut& shortcut : shortcuts) column = at_least(column, tr(shortcut.what), em(0.5F));
  for (const auto& [what, how] : shortcuts) {
    text(tr(what));
    ImGui::SameLine(column);
    dim_text(tr(how));
    probe::value("Shortcut " + std::string{what}, tr(how));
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
  by_pointer.insert(by_pointer.end(), {{translatable("Zoom"), translatable("Wheel, or pinch")},
                                       {translatable("Pan"), translatable("Right or middle drag, or two fingers")},
                                       {translatable("Pan with one button"), translatable("Space+drag or Alt+drag")}});
  draw_shortcuts(tr("Mouse and trackpad"), by_pointer);
  ImGui::SameLine(0, em(2.5F));
  std::vector<Shortcut> by_keys;
  for (const Command& command : commands) {
    if (!command.chords.empty()) by_keys.push_back({command.name, command.keys});
  }
  draw_shortcuts(tr("Keys"), by_keys);
  if (ImGui::Button(with_id(tr("Close"), "shortcuts").c_str())) ImGui::CloseCurrentPopup();
  ImGui::SameLine();
  dim_text(tr("On a Mac, use Cmd for Ctrl."));
  ImGui::EndPopup();
}

}  // namespace tandem::ui
