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

void strip(const char* name, ImU32 ink, const std::function<void()>& content) {
  const float margin = em(0.4F);
  const WithColour fill{ImGuiCol_ChildBg, colour::faded(colour::panel, 0.95F)};
  const WithColour edge{ImGuiCol_Border, ink};
  const WithStyle padding{ImGuiStyleVar_WindowPadding, {em(0.6F), em(0.3F)}};
  const WithStyle close{ImGuiStyleVar_ItemSpacing, {em(0.5F), em(0.25F)}};
  ImGui::SetCursorPosX(margin);
  if (ImGui::BeginChild(name, {-margin, 0}, ImGuiChildFlags_Border | ImGuiChildFlags_AutoResizeY,
                        ImGuiWindowFlags_NoScrollbar))
    content();
  ImGui::EndChild();
}

void begin_full_window(const char* name, ImGuiWindowFlags flags) {
  ImGui::SetNextWindowPos(ImGui::GetMainViewport()->WorkPos);
  ImGui::SetNextWindowSize(ImGui::GetMainViewport()->WorkSize);
  const WithStyle square{ImGuiStyleVar_WindowRounding, 0};
  const WithStyle borderless{ImGuiStyleVar_WindowBorderSize, 0};
  const WithStyle unpadded{ImGuiStyleVar_WindowPadding, {0, 0}};
  ImGui::Begin(name, nullptr,
               flags | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse |
                   ImGuiWindowFlags_NoBringToFrontOnFocus);
}

}  // namespace tandem::ui
