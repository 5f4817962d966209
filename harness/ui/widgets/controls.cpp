#include "harness/ui/widgets/controls.hpp"

#include <fmt/format.h>

#include "harness/ui/widgets/probe.hpp"

namespace tandem::ui {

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

bool action(const char* icon, const std::string& name, std::string_view help, bool enabled) {
  ImGui::BeginDisabled(!enabled);
  const bool pressed = ImGui::Button(fmt::format("{}  {}", icon, name).c_str());
  ImGui::EndDisabled();
  probe::item(name);
  tooltip(help);
  return pressed;
}

}  // namespace tandem::ui
