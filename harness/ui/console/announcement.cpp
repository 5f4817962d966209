#include "harness/ui/console/announcement.hpp"

#include "harness/ui/widgets/layout.hpp"
#include "harness/ui/widgets/text.hpp"

namespace tandem::ui {
namespace {

/// Takes a whole row of this height, and returns its centre.
ImVec2 reserve_row(float height) {
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, height});
  return (ImGui::GetItemRectMin() + ImGui::GetItemRectMax()) / 2;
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

}  // namespace tandem::ui
