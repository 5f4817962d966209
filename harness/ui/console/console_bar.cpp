#include "harness/ui/console/console_bar.hpp"

#include <fmt/format.h>

#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"

namespace tandem::ui {
namespace {

std::string progress_of(const console::Overview& overview) {
  std::size_t complete = 0;
  std::size_t under_way = 0;
  for (const console::OrderFill& order : overview.orders) {
    complete += order.complete;
    under_way += order.under_way;
  }
  const std::string target = overview.target_teams == 0 ? "" : fmt::format(" of {}", overview.target_teams);
  return fmt::format("Teams: {}{} complete, {} under way", complete, target, under_way);
}

Standing recruitment_of(const console::Model& model) {
  if (!model.online) return {.words = "Offline, reconnecting…", .ink = colour::danger};
  if (!model.overview.recruiting) return {.words = "Recruitment paused", .ink = colour::warning};
  if (model.overview.full) return {.words = "Study full", .ink = colour::accent};
  return {.words = "Recruiting", .ink = colour::success};
}

std::string study_button(const console::Overview& overview) {
  const std::size_t warnings = overview.warnings.size();
  const std::string places = "Orders, links and data";
  return warnings == 0 ? places : fmt::format("{}   {} {}", places, icon::warning, warnings);
}

}  // namespace

void draw_console_bar(const console::Model& model, ConsoleIntents& intents) {
  const console::Overview& overview = model.overview;
  const std::string progress = progress_of(overview);
  const Standing recruitment = recruitment_of(model);
  const std::string state = fmt::format("{}  {}", model.online ? icon::circle : icon::plug, recruitment.words);
  const std::string toggle = overview.recruiting ? "Pause recruitment" : "Resume recruitment";
  const std::string study = study_button(overview);
  probe::value("Progress", progress);
  probe::value("Recruitment", recruitment.words);

  if (!ImGui::BeginTable("Bar", 2, ImGuiTableFlags_SizingFixedFit)) return;
  ImGui::TableSetupColumn("Title", ImGuiTableColumnFlags_WidthStretch);
  ImGui::TableNextColumn();
  ImGui::AlignTextToFramePadding();
  pane_title(overview.study);
  ImGui::SameLine();
  dim_text(overview.preview ? "Preview: nothing here is real data" : fmt::format("Version {}", overview.version));

  ImGui::TableNextColumn();
  ImGui::AlignTextToFramePadding();
  text(progress);
  ImGui::SameLine(0, em());
  text(state, recruitment.ink);
  ImGui::SameLine(0, em());
  if (action(overview.recruiting ? icon::pause : icon::play, toggle,
             "While it is paused, newcomers without a personal link are turned away. Those who have begun carry on.",
             model.online)) {
    intents.emplace_back(action::SetRecruiting{!overview.recruiting});
  }
  ImGui::SameLine();
  const WithColour fill{ImGuiCol_Button, model.selected == 0 ? colour::primary : colour::raised};
  if (ImGui::Button((study + "###Study").c_str())) intents.emplace_back(action::Watch{});
  probe::item("Study");
  ImGui::EndTable();
}

}  // namespace tandem::ui
