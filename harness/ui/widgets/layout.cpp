#include "harness/ui/widgets/layout.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>

namespace tandem::ui {
namespace {

void narrow(float left, float right) {
  ImGuiWindow& window = *ImGui::GetCurrentWindow();
  window.DC.Indent.x += left;
  window.DC.CursorPos.x += left;
  window.WorkRect.Max.x -= right;
  window.ContentRegionRect.Max.x -= right;
}

}  // namespace

void gap(float height) { ImGui::Dummy({0, std::max(0.0F, std::round(height) - ImGui::GetStyle().ItemSpacing.y)}); }

Margins::Margins(float left, float right) : left_{std::floor(left)}, right_{std::floor(right)} {
  narrow(left_, right_);
}

Margins::~Margins() { narrow(-left_, -right_); }

Margins centred_column(float width) { return Margins{std::max(0.0F, (ImGui::GetContentRegionAvail().x - width) / 2)}; }

void card(const std::function<void()>& content, ImU32 edge) {
  ImDrawList* list = ImGui::GetWindowDrawList();
  const float width = ImGui::GetContentRegionAvail().x;
  ImDrawListSplitter layers;
  layers.Split(list, 2);
  layers.SetCurrentChannel(list, 1);
  ImGui::BeginGroup();
  ImGui::Dummy({width, em(0.5F)});
  {
    const Margins padding{em(1.2F)};
    content();
  }
  ImGui::Dummy({width, em(0.5F)});
  ImGui::EndGroup();
  layers.SetCurrentChannel(list, 0);
  list->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), colour::panel, em(0.5F));
  list->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), edge, em(0.5F));
  layers.Merge(list);
}

}  // namespace tandem::ui
