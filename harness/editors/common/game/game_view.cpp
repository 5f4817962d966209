#include "harness/editors/common/game/game_view.hpp"

#include <utility>

#include "harness/editors/common/panel.hpp"
#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "support/translation.hpp"

namespace tandem::ui {

PlayIntents GameView::draw_toolbar(const Play& play, Dock& dock) {
  if (play.game() == nullptr) return {};
  ImGui::SameLine();
  if (play.run()) {
    if (!action(icon::stop, tr("Stop"), tr("Ends the game, and puts it away."))) return {};
    dock.hide("Game");
    return {intent::StopGame{}};
  }
  bring_back(dock);
  if (!action(icon::play, tr("Play"), tr("Tries your work in the game."))) return {};
  dock.make_way_for("Game", ImGui::GetIO().DisplaySize.x, {"Preview"});
  dock.show("Game");
  panel_.take_keyboard();
  return {intent::SetRunning{}};
}

void GameView::bring_back(Dock& dock) {
  if (dock.bring_back("Game")) dock.hide("Game");
}

std::vector<Panel> GameView::panels(const Play& play, const Editor& editor, Dock& dock, PlayIntents& intents) {
  if (std::exchange(watched_, 0) > 0) dock.show("Game");
  std::vector<Panel> offered;
  if (play.game() != nullptr)
    offered.push_back({"Game", icon::gamepad, [&] { append(intents, panel_.draw(play, editor)); }});
  if (play.results().empty()) return offered;
  const auto draw_list = [&] {
    PlayIntents clicked = draw_checks(play);
    watched_ = clicked.size();
    append(intents, std::move(clicked));
  };
  offered.push_back({"Checks", icon::check, draw_list, play.results().size() - play.passed(), logged_panel::checks});
  return offered;
}

}  // namespace tandem::ui
