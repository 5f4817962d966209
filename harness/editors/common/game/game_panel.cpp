#include "harness/editors/common/game/game_panel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cfloat>
#include <cmath>

#include "harness/editors/common/craft_editor.hpp"
#include "harness/ui/widgets/animation.hpp"
#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/keyboard.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"
#include "support/translation.hpp"
#include "tasks/document/wording.hpp"

namespace tandem::ui {
namespace {

void draw_speed(const Play& play, PlayIntents& intents) {
  const bool cramped = ImGui::GetContentRegionAvail().x < em(4.6F);
  ImGui::SetNextItemWidth(em(cramped ? 3.2F : 4.6F));
  const bool open = ImGui::BeginCombo("##Speed", fmt::format("{:g}×", play.speed()).c_str(),
                                      cramped ? ImGuiComboFlags_NoArrowButton : ImGuiComboFlags_None);
  if (!open) {
    probe::item("Speed");
    tooltip(tr("Speed"));
    return;
  }
  for (const double speed : {0.25, 0.5, 1.0, 2.0, 4.0}) {
    if (ImGui::Selectable(fmt::format("{:g}×", speed).c_str(), speed == play.speed()))
      intents.emplace_back(intent::SetSpeed{speed});
  }
  ImGui::EndCombo();
}

PlayIntents draw_transport(const Play& play, const Editor& editor) {
  const WithStyle close{ImGuiStyleVar_ItemSpacing, {em(0.25F), em(0.35F)}};
  PlayIntents intents;
  const auto button = [&](const char* icon, const char* name, bool enabled, PlayIntent intent) {
    if (icon_button(icon, name, enabled)) intents.push_back(std::move(intent));
    ImGui::SameLine();
  };

  button(play.running() ? icon::pause : icon::play, play.running() ? tr("Pause") : tr("Run"), true,
         intent::SetRunning{!play.running()});
  button(icon::step, tr("One step"), true, intent::StepOnce{});
  button(icon::restart, tr("Restart"), play.run().has_value(), intent::RestartGame{});
  button(icon::stop, tr("Stop the game"), play.run().has_value(), intent::StopGame{});
  if (const auto takes_breakpoint = editor_for(editor.head()).playing.takes_breakpoint) {
    const bool one = editor.selection.size() == 1 && takes_breakpoint(*editor.selection.begin());
    button(icon::circle, tr("Breakpoint on the selected node"), one,
           intent::ToggleBreakpoint{one ? *editor.selection.begin() : EntityId{}});
  }
  draw_speed(play, intents);
  if (!play.run() || !editor.desk.sharing().features.liveness) return intents;

  int moment = play.run()->moment();
  ImGui::SetNextItemWidth(-FLT_MIN);
  if (ImGui::SliderInt("##Timeline", &moment, 0, play.run()->recorded(), "", ImGuiSliderFlags_NoInput))
    intents.emplace_back(intent::Scrub{moment});
  tooltip(tr("Drag to see any moment again. An edit replays your moves on what you have now."));
  return intents;
}

std::string state_in_words(const Play& play, const Editor& editor, bool steering) {
  const Playing& playing = editor_for(editor.head()).playing;
  if (!play.run()) return playing.invitation(icon::play, play);
  const Run& run = *play.run();
  if (const auto verdict = run.present().verdict()) return *verdict;
  const auto timed = [&](std::string_view state) {
    return fmt::format("{}. {}", tr("{:.1f} s", arena::seconds_of(run.moment())), state);
  };
  if (const std::string ending = playing.ending(run); !ending.empty()) return timed(ending);
  if (run.over()) return timed(tr("That is as long as a game lasts. Restart it."));
  if (!play.paused_at().empty()) return timed(tr("Paused as {} starts.", label(editor.document(), play.paused_at())));
  if (run.check()) return timed(tr("Checking: {}", play.results().at(*run.check()).title));
  if (!play.running()) return timed(tr("Paused."));
  if (!steering) return timed(tr("Click the game to steer."));
  return timed(tr(playing.steering));
}

}  // namespace

PlayIntents GamePanel::draw(const Play& play, const Editor& editor) {
  const bool clicked = ImGui::IsMouseClicked(ImGuiMouseButton_Left) || ImGui::IsMouseClicked(ImGuiMouseButton_Right);
  if (clicked)
    steering_ = ImGui::IsWindowHovered(ImGuiHoveredFlags_ChildWindows | ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
  PlayIntents intents = draw_transport(play, editor);
  const bool steers = steering_ && play.running() && !play.run()->check() && !ImGui::GetIO().WantTextInput;
  if (steers) claim_keyboard();
  const ImVec2 room = ImGui::GetContentRegionAvail() - ImVec2{0, em(3.8F)};
  const arena::Input input = editor_for(editor.head()).playing.draw({play, editor, room, zoom_, steers});

  const WithFont small{Face::small};
  const std::string state = state_in_words(play, editor, steering_);
  wrapped_text(state, play.run() && play.run()->present().verdict() ? colour::text : colour::dim);
  probe::value("Game state", state);
  const std::size_t waiting = editor.paused ? 0 : editor.changes_waiting();
  if (waiting > 0)
    wrapped_text(fmt::format("{} {}", icon::arrow_down, tr("Changes waiting until you stop: {}", waiting)),
                 colour::arrived);
  probe::value("Changes waiting", std::to_string(waiting));
  probe::value("Game", !play.run() ? "stopped" : play.running() ? "running" : "paused");
  if (play.run()) probe::value("Moment", std::to_string(play.run()->moment()));

  if (!play.running()) return intents;
  keep_animating();
  intents.emplace_back(intent::Steer{input});
  return intents;
}

}  // namespace tandem::ui
