#include "harness/ui/editor/work_screen.hpp"

#include <utility>

#include "harness/ui/editor/editor_view.hpp"
#include "harness/ui/editor/game/game_view.hpp"
#include "harness/ui/editor/team/team_view.hpp"
#include "harness/ui/editor/work_bar.hpp"
#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/markdown.hpp"

namespace tandem::ui {

struct WorkScreen::State {
  Dock dock;  ///< Lasts from task to task, as the person has arranged it.
  std::optional<std::size_t> step;
  std::optional<EditorView> view;
  TeamView team_view;
  GameView game_view;
};

WorkScreen::WorkScreen(Dock dock) : state_{std::make_unique<State>()} { state_->dock = std::move(dock); }
WorkScreen::~WorkScreen() = default;

std::vector<Intent> WorkScreen::draw(const Model& model, Time now) {
  const auto* work = std::get_if<screen::Work>(&model.screen.content);
  if (work == nullptr || !model.editor) return {};
  if (std::exchange(state_->step, model.screen.step) != model.screen.step) {
    state_->view.reset();
    state_->team_view = {};
  }
  EditorView& view = state_->view ? *state_->view : state_->view.emplace();
  TeamView& team_view = state_->team_view;
  const Teamwork team{*model.editor, *work, now};

  begin_full_window("Work");
  ImGui::PushID(static_cast<int>(model.screen.step));  // Each task's brief starts at its top.
  const std::optional<Play>& play = model.play;
  PlayIntents from_game;
  std::vector<Intent> from_bar = draw_work_bar(model, *work, *model.editor, now, [&] {
    if (play) append(from_game, state_->game_view.draw_toolbar(*play, state_->dock));
    return team_view.draw_toolbar(team);
  });
  EditorIntents from_team;
  std::vector<Panel> panels = team_view.panels(team, state_->dock, from_team);
  panels.push_back({"Brief", icon::book, [&] { markdown(work->brief); }});
  if (play) append(panels, state_->game_view.panels(*play, *model.editor, state_->dock, from_game));
  const auto overlay = [&](const Stage& stage, const ScenePainter& /*painter*/) {
    if (play) draw_run_marks(*play, stage.scene, stage.lens);
    return team_view.draw_overlay(team, stage.scene, stage.lens);
  };
  const arena::Game* game = play && play->run() ? &play->run()->game() : nullptr;
  std::vector<Intent> intents;
  append(intents, view.draw(*model.editor, state_->dock, std::move(panels), overlay, game));
  append(intents, std::move(from_team));
  append(intents, std::move(from_game));
  append(intents, std::move(from_bar));
  ImGui::PopID();
  ImGui::End();
  return intents;
}

}  // namespace tandem::ui
