#include "harness/editors/common/game/game_view.hpp"

#include <algorithm>
#include <utility>

#include "harness/editors/common/craft_editor.hpp"
#include "harness/editors/common/panel.hpp"
#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/theme.hpp"

namespace tandem::ui {
namespace {

/// In a narrower window, the game and the canvas need the room of other panels.
constexpr float roomy_window = 100;

}  // namespace

PlayIntents GameView::draw_toolbar(const Play& play, Dock& dock) {
  ImGui::SameLine();
  if (play.run()) {
    if (!action(icon::stop, "Stop", "Ends the game, and puts it away.")) return {};
    dock.hidden.insert("Game");
    return {intent::StopGame{}};
  }
  bring_back(dock);
  if (!action(icon::play, "Play", "Tries your work in the game.")) return {};
  if (ImGui::GetIO().DisplaySize.x < em(roomy_window)) make_room(dock);
  dock.show("Game");
  panel_.take_keyboard();
  return {intent::SetRunning{}};
}

void GameView::make_room(Dock& dock) {
  const auto set_aside = [&](const std::string& name) {
    if (dock.hidden.insert(name).second) set_aside_.push_back(name);
  };
  for (const char* name : {"Brief", "Checks", "Preview"}) set_aside(name);
  DockArea& bottom = dock.areas[Side::bottom];
  bool bottom_yields = false;
  for (const PanelPlace& place : craft_panels()) {
    if (!place.yields_to_game) continue;
    if (place.with != PanelPlace::With::problems) {
      set_aside(place.name);
    } else if (std::ranges::count(bottom.groups, place.name, &DockGroup::front) > 0) {
      bottom_yields = true;
    }
  }
  bottom_folded_ = !set_aside_.empty() && bottom_yields && !std::exchange(bottom.folded, true);
}

void GameView::bring_back(Dock& dock) {
  if (std::exchange(bottom_folded_, false)) dock.areas[Side::bottom].folded = false;
  if (!set_aside_.empty()) dock.hidden.insert("Game");
  for (const std::string& name : std::exchange(set_aside_, {})) dock.hidden.erase(name);
}

std::vector<Panel> GameView::panels(const Play& play, const Editor& editor, Dock& dock, PlayIntents& intents) {
  if (std::exchange(watched_, 0) > 0) dock.show("Game");
  std::vector<Panel> offered{{"Game", icon::gamepad, [&] { append(intents, panel_.draw(play, editor)); }}};
  if (play.arena().checks.empty()) return offered;
  const auto draw_list = [&] {
    PlayIntents clicked = draw_checks(play);
    watched_ = clicked.size();
    append(intents, std::move(clicked));
  };
  offered.push_back(
      {"Checks", icon::check, draw_list, play.grade().verdicts.size() - play.grade().passed(), logged_panel::checks});
  return offered;
}

}  // namespace tandem::ui
