#include "harness/ui/screens/footer.hpp"

#include <fmt/format.h>
#include <imgui_internal.h>

#include <cmath>

#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"

namespace tandem::ui {
namespace {

bool quiet_button(const char* icon, const std::string& name, ImU32 ink = colour::dim) {
  const WithStyle slim{ImGuiStyleVar_FramePadding, {em(0.4F), em(0.15F)}};
  const WithStyle borderless{ImGuiStyleVar_FrameBorderSize, 0};
  const WithColour clear{ImGuiCol_Button, 0};
  const WithColour coloured{ImGuiCol_Text, ink};
  const bool pressed = ImGui::Button(fmt::format("{}  {}", icon, name).c_str());
  probe::item(name);
  ImGui::SameLine();
  return pressed;
}

/// What they agreed to, or are being asked to.
std::string consent_form(const Model& model) {
  const auto* asked = std::get_if<screen::Consent>(&model.screen.content);
  if (asked == nullptr) return model.consent;
  return fmt::format("{}\n\n{}\n{}\n", model.screen.study, asked->text, model.screen.contact);
}

bool may_withdraw(const Model& model) {
  const auto* end = std::get_if<screen::End>(&model.screen.content);
  return model.screen.enrolled && model.dismissed.empty() && (end == nullptr || end->ending != Ending::withdrew);
}

bool may_skip(const Screen& screen) {
  return screen.enrolled && !std::holds_alternative<screen::Lobby>(screen.content) &&
         !std::holds_alternative<screen::End>(screen.content);
}

/// Returns whether Skip was pressed.
bool draw_preview_banner(const Screen& screen) {
  const WithFont small{Face::small};
  const ImVec2 corner = ImGui::GetWindowPos() + ImGui::GetWindowSize();
  const float left = corner.x - em(23);
  ImGui::GetWindowDrawList()->AddRectFilled({left, ImGui::GetWindowPos().y}, corner, colour::warning);
  ImGui::SetCursorScreenPos({left + em(0.75F), ImGui::GetWindowPos().y + em(0.3F)});
  text(fmt::format("{}  Preview: no real data is recorded", icon::eye), colour::canvas);
  probe::item("Preview banner");
  if (!may_skip(screen)) return false;
  ImGui::SetCursorScreenPos({corner.x - em(7), ImGui::GetWindowPos().y + em(0.15F)});
  const WithColour hovered{ImGuiCol_ButtonHovered, colour::faded(colour::white, 0.4F)};
  return quiet_button(icon::step, "Skip ahead", colour::canvas);
}

}  // namespace

std::optional<Wish> draw_rights(const Model& model) {
  const WithFont small{Face::small};
  std::optional<Wish> wish;
  if (quiet_button(icon::envelope, "Contact the researcher")) wish = Question::contact;
  if (std::string form = consent_form(model); !form.empty() && quiet_button(icon::download, "Consent form")) {
    wish = errand::Download{.name = "consent.txt", .text = std::move(form)};
  }
  if (may_withdraw(model) && quiet_button(icon::leave, "Withdraw")) wish = Question::withdraw;
  ImGui::NewLine();
  return wish;
}

std::optional<Wish> draw_footer(const Model& model) {
  const WithStyle square{ImGuiStyleVar_WindowRounding, 0};
  const WithStyle borderless{ImGuiStyleVar_WindowBorderSize, 0};
  const WithStyle padding{ImGuiStyleVar_WindowPadding, {0, 0}};
  const WithColour fill{ImGuiCol_WindowBg, colour::panel};
  constexpr auto flags =
      ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoFocusOnAppearing;
  std::optional<Wish> wish;
  if (ImGui::BeginViewportSideBar("Footer", nullptr, ImGuiDir_Down, std::round(em(1.45F)), flags)) {
    const ImVec2 top = ImGui::GetWindowPos();
    ImGui::GetWindowDrawList()->AddLine(top, top + ImVec2{ImGui::GetWindowWidth(), 0}, colour::border);
    ImGui::SetCursorPos({em(0.5F), em(0.15F)});
    wish = draw_rights(model);
    if (model.screen.preview && draw_preview_banner(model.screen)) wish = intent::Skip{};
  }
  ImGui::End();
  return wish;
}

}  // namespace tandem::ui
