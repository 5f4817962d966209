#include "harness/ui/console/raters_panel.hpp"

#include <fmt/format.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include <utility>

#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/layout.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"
#include "harness/ui/widgets/theme.hpp"
#include "support/text.hpp"

namespace tandem::ui {
namespace {

void draw_rater(const console::RaterState& rater, ConsoleIntents& intents) {
  const std::string name = rater_name(rater.role, rater.id);
  const std::string facts = fmt::format(
      "{}{}", rater.role == RaterKind::judge ? "Judge, " + counted(rater.works_rated, "work") + " rated" : "Coder",
      rater.has_link ? "" : ", link ended");
  ImGui::PushID(name.c_str());
  text(name + "  " + rater.label);
  ImGui::SameLine(0, em());
  if (ImGui::SmallButton("Change…")) ImGui::OpenPopup("Change");
  probe::item("Change " + name);
  if (ImGui::BeginPopup("Change")) {
    if (ImGui::Selectable("Replace the link"))
      intents.emplace_back(action::RelinkRater{.role = rater.role, .rater = rater.id});
    if (rater.has_link && ImGui::Selectable("End the link"))
      intents.emplace_back(action::RelinkRater{.role = rater.role, .rater = rater.id, .ended = true});
    ImGui::EndPopup();
  }
  ImGui::SameLine(0, em());
  dim_text(facts);
  probe::value("Rater " + name, facts);
  ImGui::PopID();
}

}  // namespace

void RatersPanel::draw(const console::Model& model, ConsoleIntents& intents) {
  const std::optional<console::JudgingState>& judging = model.overview.judging;
  ImGui::AlignTextToFramePadding();
  pane_title(judging ? "Judges and coders" : "Coders");
  ImGui::SameLine(0, em());
  if (action(icon::pencil, "Coding", "The code book, and each team's replay, chat and typed answers.", model.online))
    intents.emplace_back(console::OpenCoding{0});
  if (judging) {
    const std::string progress =
        fmt::format("{} of {} have {} for each work", judging->trials_judged,
                    counted(judging->trials, "finished trial"), counted(judging->judges_per_work, "judge"));
    text(progress, judging->trials > 0 && judging->trials_judged == judging->trials ? colour::success : colour::dim);
    probe::value("Judging", progress);
  }
  const std::string for_judge = "Judge’s link";
  const std::string for_coder = "Coder’s link";
  const float spacing = ImGui::GetStyle().ItemSpacing.x;
  ImGui::SetNextItemWidth(-button_width(for_coder) - spacing - (judging ? button_width(for_judge) + spacing : 0));
  ImGui::InputTextWithHint("##Rater", "Who it is for, which is not exported", &label_);
  const auto offer = [&](const std::string& button, RaterKind role) {
    ImGui::SameLine();
    ImGui::BeginDisabled(!model.online || label_.empty());
    const bool pressed = ImGui::Button(button.c_str());
    ImGui::EndDisabled();
    if (label_.empty()) tooltip("Type who it is for first.");
    if (pressed) intents.emplace_back(action::InviteRater{.role = role, .label = std::exchange(label_, {})});
  };
  if (judging) offer(for_judge, RaterKind::judge);
  offer(for_coder, RaterKind::coder);
  for (const console::RaterState& rater : model.overview.raters) draw_rater(rater, intents);
}

}  // namespace tandem::ui
