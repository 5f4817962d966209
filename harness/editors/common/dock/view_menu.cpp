#include "harness/editors/common/dock/view_menu.hpp"

#include <algorithm>

#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/preferences.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"
#include "support/translation.hpp"

namespace tandem::ui {
namespace {

constexpr auto view_menu = "View menu";

void draw_panel_item(Dock& dock, const std::string& name) {
  const bool hidden = dock.is_away(name);
  if (!ImGui::MenuItem(with_id(tr(name), "view").c_str(), nullptr, !hidden)) return;
  if (hidden) {
    dock.show(name);
  } else {
    dock.hide(name);
  }
}

}  // namespace

void draw_view_button() {
  if (action(icon::bars, tr("View"), tr("Shows and hides panels, and has the preferences.")))
    ImGui::OpenPopup(view_menu);
}

void draw_view_menu(Dock& dock, std::span<const Panel> panels) {
  probe::value("Reduced motion", preferences().reduced_motion ? "yes" : "no");
  probe::value("Sound", preferences().sound ? "yes" : "no");
  ImGui::SetNextWindowPos(ImGui::GetCursorScreenPos() + ImVec2{em(0.75F), 0});
  ImGui::SetNextWindowSizeConstraints({0, 0}, ImGui::GetIO().DisplaySize - ImVec2{0, ImGui::GetCursorScreenPos().y});
  if (!ImGui::BeginPopup(view_menu)) return;
  for (const Panel& panel : panels) draw_panel_item(dock, panel.name);
  ImGui::Separator();
  if (std::ranges::find(panels, "Preview", &Panel::name) != panels.end()) {
    if (ImGui::MenuItem(tr("Preview beside the canvas"))) dock.move("Preview", Side::beside);
    if (ImGui::MenuItem(tr("Preview below the canvas"))) dock.move("Preview", Side::below);
  }
  if (ImGui::MenuItem(tr("Reset layout"))) dock = usual_dock();
  ImGui::Separator();
  if (ImGui::MenuItem(tr("Reduced motion"), nullptr, &preferences().reduced_motion)) preferences().motion_chosen = true;
  tooltip(tr("Marks things with a steady outline in place of a flicker."));
  ImGui::MenuItem(tr("Sound"), nullptr, &preferences().sound);
  tooltip(tr("Plays a short sound when a partner writes in the chat."));
  ImGui::EndPopup();
}

}  // namespace tandem::ui
