#include "harness/editors/common/workbench/workbench.hpp"

namespace tandem::ui {

void Workbench::begin_task() {
  view_.reset();
  team_view_ = {};
  GameView::bring_back(dock_);
  dock_.shrink();
  dock_.drawer = Dock{}.drawer;
}

void Workbench::draw_tools(const Teamwork& team, const Play* play) {
  if (play != nullptr) from_tools_.plays = game_view_.draw_toolbar(*play, dock_);
  from_tools_.edits = team_view_.draw_toolbar(team);
}

Workbench::Asked Workbench::draw(const Teamwork& team, const Play* play, std::vector<Panel> own) {
  Asked asked{.plays = std::exchange(from_tools_.plays, {})};
  EditorIntents from_team;
  std::vector<Panel> panels = team_view_.panels(team, dock_, from_team);
  append(panels, std::move(own));
  if (play != nullptr) append(panels, game_view_.panels(*play, team.editor, dock_, asked.plays));
  const auto overlay = [&](const Stage& stage) { return team_view_.draw_overlay(team, stage.drawing, stage.lens); };
  EditorView& view = view_ ? *view_ : view_.emplace();
  asked.edits = view.draw(team.editor, dock_, std::move(panels), overlay, play);
  append(asked.edits, team_view_.report());
  append(asked.edits, std::move(from_team));
  append(asked.edits, std::exchange(from_tools_.edits, {}));
  asked.edits = team_view_.confirmed(team.editor, std::move(asked.edits));
  return asked;
}

}  // namespace tandem::ui
