#include "harness/editors/common/game/game_view.hpp"

#include <algorithm>
#include <utility>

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
  for (const char* name : {"Brief", "Checks", "Palette", "Stubs", "Library", "Preview"}) {
    if (ImGui::GetIO().DisplaySize.x < em(roomy_window) && dock.hidden.insert(name).second)
      set_aside_.emplace_back(name);
  }
  DockArea& bottom = dock.areas[Side::bottom];
  board_folded_ = !set_aside_.empty() && std::ranges::count(bottom.groups, "Board", &DockGroup::front) > 0 &&
                  !std::exchange(bottom.folded, true);
  dock.show("Game");
  panel_.take_keyboard();
  return {intent::SetRunning{}};
}

void GameView::bring_back(Dock& dock) {
  if (std::exchange(board_folded_, false)) dock.areas[Side::bottom].folded = false;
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
