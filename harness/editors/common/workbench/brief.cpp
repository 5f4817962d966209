#include "harness/editors/common/workbench/brief.hpp"

#include <fmt/format.h>
#include <imgui.h>

#include <string>

#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/inlay.hpp"
#include "harness/ui/widgets/markdown.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/theme.hpp"
#include "support/translation.hpp"

namespace tandem::ui {
namespace {

/// Of the text in view, so that its last lines are still there after a press of More below.
constexpr float page_turn = 0.8F;

Setting setting_for(std::string_view brief, ImVec2 room) {
  return markdown_height(brief, room.x, Setting::close) <= room.y ? Setting::close : Setting::small;
}

void draw_scrolling_brief(std::string_view brief) {
  const WithFont small{Face::small};
  const WithStyle slim{ImGuiStyleVar_FramePadding, {0, em(0.2F)}};
  const WithStyle close{ImGuiStyleVar_ItemSpacing, {0, em(0.2F)}};
  const ImVec2 size = ImGui::GetContentRegionAvail() - ImVec2{0, ImGui::GetFrameHeightWithSpacing()};
  ImGuiStorage& storage = *ImGui::GetStateStorage();
  const ImGuiID turning = ImGui::GetID("Turning");
  ImGui::BeginChild("Text", size);
  markdown(brief, Setting::small);
  probe::item("Brief text");
  const bool more = ImGui::GetScrollY() + 1 < ImGui::GetScrollMaxY();
  if (storage.GetBool(turning)) ImGui::SetScrollY(more ? ImGui::GetScrollY() + (size.y * page_turn) : 0);
  ImGui::EndChild();

  const char* name = more ? translatable("More below") : translatable("Back to the top");
  const WithColour ink{ImGuiCol_Text, more ? colour::warning : colour::dim};
  const std::string label = fmt::format("{}  {}###Turn", more ? icon::chevron_down : icon::chevron_up, tr(name));
  storage.SetBool(turning, ImGui::Button(label.c_str(), {size.x, 0}));
  probe::item(name);
}

void draw_brief(std::string_view brief) {
  if (inlay::take("brief")) return;
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const Setting setting = setting_for(brief, room);
  if (markdown_height(brief, room.x, setting) > room.y) {
    draw_scrolling_brief(brief);
    return;
  }
  markdown(brief, setting);
  probe::item("Brief text");
}

}  // namespace

Panel brief_panel(std::string_view brief) {
  return {.name = "Brief",
          .icon = icon::book,
          .draw = [brief] { draw_brief(brief); },
          .height =
              [brief](ImVec2 room) {
                return inlay::height("brief").value_or(markdown_height(brief, room.x, setting_for(brief, room)));
              }};
}

}  // namespace tandem::ui
