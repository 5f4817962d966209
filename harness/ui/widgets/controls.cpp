#include "harness/ui/widgets/controls.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/probe.hpp"

namespace tandem::ui {
namespace {

bool& actions_are_terse() {
  static bool terse = false;
  return terse;
}

}  // namespace

TerseActions::TerseActions(bool terse) : before_{std::exchange(actions_are_terse(), terse)} {}
TerseActions::~TerseActions() { actions_are_terse() = before_; }

std::string with_id(std::string_view words, std::string_view id) { return fmt::format("{}##{}", words, id); }

float at_least(float width, std::string_view words, float margin) {
  return std::max(width, ImGui::CalcTextSize(words.data(), words.data() + words.size()).x + margin);
}

bool primary_button(const std::string& label, ImVec2 size) {
  const WithFont bold{Face::bold};
  const WithStyle borderless{ImGuiStyleVar_FrameBorderSize, 0};
  const WithColour ink{ImGuiCol_Text, colour::white};
  const WithColour fill{ImGuiCol_Button, colour::primary};
  const WithColour hovered{ImGuiCol_ButtonHovered, colour::primary_hovered};
  const bool pressed = ImGui::Button(label.c_str(), size);
  probe::item(label);
  return pressed;
}

bool icon_button(const char* icon, const std::string& name, bool enabled) {
  ImGui::BeginDisabled(!enabled);
  bool pressed = false;
  {
    const ImVec2 square{ImGui::GetFrameHeight(), ImGui::GetFrameHeight()};
    const WithStyle unpadded{ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y}};
    pressed = ImGui::Button(fmt::format("{}##{}", icon, name).c_str(), square);
  }
  ImGui::EndDisabled();
  probe::item(name);
  tooltip(std::string_view{name}.substr(0, name.find("##")));
  return pressed;
}

bool delete_button(const std::string& name, bool enabled) {
  const bool repeated = ImGui::IsMouseReleased(ImGuiMouseButton_Left) && ImGui::GetIO().MouseClickedLastCount[0] > 1;
  return icon_button(icon::trash, name, enabled) && !repeated;
}

bool action(const char* icon, const std::string& name, std::string_view help, bool enabled) {
  ImGui::BeginDisabled(!enabled);
  const bool pressed = ImGui::Button(fmt::format("{}{}{}", icon, actions_are_terse() ? "##" : "  ", name).c_str());
  ImGui::EndDisabled();
  probe::item(name);
  tooltip(actions_are_terse() ? fmt::format("{}. {}", name.substr(0, name.find("##")), help) : help);
  return pressed;
}

}  // namespace tandem::ui
