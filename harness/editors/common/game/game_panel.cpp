#include "harness/editors/common/game/game_panel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cfloat>
#include <cmath>

#include "harness/editors/common/craft_editor.hpp"
#include "harness/editors/common/game/arena_painter.hpp"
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

constexpr float closest_zoom = 4;
/// Pixels to the metre. In a panel too small for the level at this scale, the view follows the action.
constexpr float smallest_scale = 19;

arena::Input held_keys() {
  const auto held = [](ImGuiKey one, ImGuiKey other) {
    return ImGui::IsKeyDown(one) || ImGui::IsKeyDown(other) ? 1 : 0;
  };
  return {.x = static_cast<std::int8_t>(held(ImGuiKey_D, ImGuiKey_RightArrow) - held(ImGuiKey_A, ImGuiKey_LeftArrow)),
          .y = static_cast<std::int8_t>(held(ImGuiKey_S, ImGuiKey_DownArrow) - held(ImGuiKey_W, ImGuiKey_UpArrow)),
          .attack = ImGui::IsKeyDown(ImGuiKey_Space)};
}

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
  tooltip(tr("Drag to see any moment again. An edit replays your moves on the new tree."));
  return intents;
}

std::string fate_in_words(const arena::World& world) {
  const std::size_t coins = world.level().coins.size();
  if (world.fate() == arena::Fate::seen) return tr("A guard saw you. Run it again to have another go.");
  return coins == 0 ? tr("You reached the exit unseen.")
                    : tr("You reached the exit unseen, with {} of {} coins.", coins - world.coins().size(), coins);
}

std::string state_in_words(const Play& play, const Editor& editor, bool steering) {
  const Playing& playing = editor_for(editor.head()).playing;
  if (!play.run()) return playing.invitation(icon::play, play.arena());
  const Run& run = *play.run();
  if (const auto verdict = run.verdict()) return verdict->reason;
  const auto timed = [&](std::string_view state) {
    return fmt::format("{}. {}", tr("{:.1f} s", arena::seconds_of(run.moment())), state);
  };
  if (run.game().world().fate() != arena::Fate::undecided) return timed(fate_in_words(run.game().world()));
  if (run.over()) return timed(tr("That is as long as a game lasts. Restart it."));
  if (!play.paused_at().empty()) return timed(tr("Paused as {} starts.", label(editor.document(), play.paused_at())));
  if (run.check()) return timed(tr("Checking: {}", play.arena().checks.at(*run.check()).title));
  if (!play.running()) return timed(tr("Paused."));
  if (!steering) return timed(tr("Click the game to steer."));
  return timed(tr(playing.steering));
}

/// Where a level's edge goes, so that it is centred if it fits and otherwise keeps the focus in view.
float level_edge(float room, float extent, float focus) {
  return extent <= room ? (room - extent) / 2 : std::clamp((room / 2) - focus, room - extent, 0.0F);
}

void report_to_tests(const Play& play) {
  probe::value("Game", !play.run() ? "stopped" : play.running() ? "running" : "paused");
  if (!play.run()) return;
  const arena::Game& game = play.run()->game();
  probe::value("Moment", std::to_string(game.world().now()));
  probe::value("Trace", fmt::format("{:016x}", game.trace()));
  probe::value("Player",
               fmt::format("{},{}", game.world()[arena::Role::player].at.x, game.world()[arena::Role::player].at.y));
}

}  // namespace

PlayIntents GamePanel::draw(const Play& play, const Editor& editor) {
  const bool clicked = ImGui::IsMouseClicked(ImGuiMouseButton_Left) || ImGui::IsMouseClicked(ImGuiMouseButton_Right);
  if (clicked)
    steering_ = ImGui::IsWindowHovered(ImGuiHoveredFlags_ChildWindows | ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
  PlayIntents intents = draw_transport(play, editor);
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const arena::Input input = draw_view(play, editor, {room.x, std::min(room.y - em(3.8F), room.x)});

  const WithFont small{Face::small};
  const std::string state = state_in_words(play, editor, steering_);
  wrapped_text(state, play.run() && play.run()->verdict() ? colour::text : colour::dim);
  probe::value("Game state", state);
  const std::size_t waiting = editor.paused ? 0 : editor.changes_waiting();
  if (waiting > 0)
    wrapped_text(fmt::format("{} {}", icon::arrow_down, tr("Changes waiting until you stop: {}", waiting)),
                 colour::arrived);
  probe::value("Changes waiting", std::to_string(waiting));
  report_to_tests(play);

  if (!play.running()) return intents;
  keep_animating();
  intents.emplace_back(intent::Steer{input});
  return intents;
}

arena::Input GamePanel::draw_view(const Play& play, const Editor& editor, ImVec2 size) {
  size = {std::max(size.x, 1.0F), std::max(size.y, em(4))};
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  ImGui::InvisibleButton("Arena", size);
  if (ImGui::IsItemHovered())
    zoom_ = std::clamp(zoom_ * std::pow(1.125F, ImGui::GetIO().MouseWheel), 1.0F, closest_zoom);
  const bool steers = steering_ && play.running() && !play.run()->check() && !ImGui::GetIO().WantTextInput;
  arena::Input input = steers ? held_keys() : arena::Input{};
  input.attack = input.attack || (steers && ImGui::IsItemActive());
  if (steers) claim_keyboard();

  const arena::Arena& stage = play.arena();
  const arena::Level at_rest = arena::own_level(editor.document()).value_or(stage.level);
  const arena::World world = play.run() ? play.run()->game().world() : arena::World{at_rest};
  const ImVec2 metres = ArenaPainter{}.at(world.level().terrain.size());
  const float scale = std::max(std::min(size.x / metres.x, size.y / metres.y), smallest_scale) * zoom_;
  const ImVec2 focus = ArenaPainter{.scale = scale}.at(
      world[play.run() && play.run()->check() ? play.run()->subject() : arena::Role::player].at);
  const ArenaPainter painter{.origin = corner + ImVec2{level_edge(size.x, metres.x * scale, focus.x),
                                                       level_edge(size.y, metres.y * scale, focus.y)},
                             .scale = scale};
  painter.list.PushClipRect(corner, corner + size, true);
  painter.list.AddRectFilled(corner, corner + size, colour::canvas);
  painter.level(world.level());
  if (play.run() && editor.desk.sharing().features.liveness) {
    painter.path(play.run()->path(), colour::accent, false);
    painter.path(play.run()->path_before(), colour::warning, true);
    if (!play.run()->path_before().empty())
      tag(corner + ImVec2{4, 4}, {0, 0}, tr("Dashed: before the edit"), colour::warning);
  }
  painter.bodies(world, stage.character);
  painter.list.PopClipRect();
  if (steers) painter.list.AddRect(corner, corner + size, colour::accent);
  return input;
}

}  // namespace tandem::ui
