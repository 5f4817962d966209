#include "harness/ui/widgets/dialog.hpp"

#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"

namespace tandem::ui {
namespace {

constexpr auto dialog_name = "Dialog";

}  // namespace

bool dialog_is_open() { return ImGui::IsPopupOpen(dialog_name); }

void dialog(const std::function<void()>& content) {
  if (content && !dialog_is_open()) ImGui::OpenPopup(dialog_name);
  const ImVec2 window = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos(window / 2, ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowSizeConstraints({em(30), 0}, {em(30), window.y - em(2)});
  const WithStyle padding{ImGuiStyleVar_WindowPadding, {em(1.25F), em(1.25F)}};
  constexpr auto flags = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize;
  if (!ImGui::BeginPopupModal(dialog_name, nullptr, flags)) return;
  if (content) {
    content();
  } else {
    ImGui::CloseCurrentPopup();
  }
  ImGui::EndPopup();
}

void dialog_title(const char* icon, ImU32 tint, std::string_view words) {
  const WithFont bold{Face::bold};
  text(icon, tint);
  ImGui::SameLine();
  wrapped_text(words, colour::white);
  probe::value("dialog", words);
}

}  // namespace tandem::ui
