#include "harness/ui/screens/parts.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/layout.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"

namespace tandem::ui {
namespace {

/// Takes a whole row of this height, and returns its centre.
ImVec2 reserve_row(float height) {
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, height});
  return (ImGui::GetItemRectMin() + ImGui::GetItemRectMax()) / 2;
}

/// The second click of a double click was meant for the screen before.
bool is_second_click() {
  return ImGui::IsMouseReleased(ImGuiMouseButton_Left) &&
         ImGui::GetIO().MouseClickedLastCount[ImGuiMouseButton_Left] > 1;
}

}  // namespace

void announcement(const char* icon, ImU32 tint, std::string_view title, std::string_view explanation) {
  const Margins column = centred_column(em(30));
  const ImVec2 centre = reserve_row(em(4));
  ImGui::GetWindowDrawList()->AddCircleFilled(centre, em(2), colour::faded(tint, 0.15F));
  {
    const WithFont large{Face::large};
    ImGui::GetWindowDrawList()->AddText(centre - (ImGui::CalcTextSize(icon) / 2), tint, icon);
  }
  gap(em(0.6F));
  {
    const WithFont heading{Face::heading};
    centred_text(title, colour::white);
  }
  centred_text(explanation, colour::dim);
}

void centre_vertically(float height) { gap((ImGui::GetContentRegionAvail().y - height) * 0.35F); }

void waiting_dots() {
  gap(em(0.6F));
  const ImVec2 centre = reserve_row(em());
  const int lit = (static_cast<int>(ImGui::GetTime() * 2) % 3) - 1;
  for (const int dot : {-1, 0, 1}) {
    ImGui::GetWindowDrawList()->AddCircleFilled(centre + ImVec2{em(static_cast<float>(dot)), 0}, em(0.22F),
                                                dot == lit ? colour::accent : colour::hovered);
  }
}

std::string in_words(Duration duration) {
  const double seconds = in_seconds(duration);
  return seconds < 120 ? fmt::format("{:.0f} seconds", seconds) : fmt::format("{:.4g} minutes", seconds / 60);
}

ImVec2 large_button_size(const std::string& label) {
  return {std::max(em(9), ImGui::CalcTextSize(label.c_str()).x + em(3)), em(2.4F)};
}

bool large_button(const std::string& label) {
  const bool pressed = ImGui::Button(label.c_str(), large_button_size(label));
  probe::item(label);
  return pressed && !is_second_click();
}

bool onward_button(const std::string& label) {
  return primary_button(label, large_button_size(label)) && !is_second_click();
}

bool centred_onward_button(const std::string& label) {
  const Margins column = centred_column(large_button_size(label).x);
  return onward_button(label);
}

}  // namespace tandem::ui
