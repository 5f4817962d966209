#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "harness/editors/common/game/game_view.hpp"
#include "harness/editors/common/team/team_view.hpp"
#include "harness/editors/common/workbench/editor_view.hpp"

namespace tandem::ui {

/// The editor, with what a condition and a game add to it. `play` is null where there is no game.
class Workbench {
 public:
  struct Asked {
    EditorIntents edits;
    PlayIntents plays;
  };

  explicit Workbench(Dock dock) : dock_{std::move(dock)} {}

  /// Forgets what was half done, and keeps the panels as the person has arranged them.
  void begin_task();

  const Dock& dock() const { return dock_; }

  /// Continues the toolbar. What its buttons ask for comes from the next `draw`.
  void draw_tools(const Teamwork& team, const Play* play);
  /// Fills the rest of the window. `own` are the caller's panels.
  Asked draw(const Teamwork& team, const Play* play, std::vector<Panel> own = {});

 private:
  Dock dock_;
  std::optional<EditorView> view_;
  TeamView team_view_;
  GameView game_view_;
  Asked from_tools_;
};

template <typename AnyIntent>
void append(std::vector<AnyIntent>& intents, Workbench::Asked asked) {
  append(intents, std::move(asked.edits));
  append(intents, std::move(asked.plays));
}

}  // namespace tandem::ui
