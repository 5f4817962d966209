#pragma once

#include <vector>

#include "harness/client/file_editor.hpp"
#include "harness/ui/editor/editor_view.hpp"
#include "harness/ui/editor/game/game_view.hpp"
#include "harness/ui/editor/team/team_view.hpp"

namespace tandem::ui {

/// The file's name, after a dot while it has unsaved changes.
std::string file_title(const FileEditor& file);

/// Fills the window for `tandem edit`.
class FileScreen {
 public:
  /// `closing` says that the window's close button has just been pressed.
  std::vector<FileIntent> draw(const FileEditor& file, Time now, bool closing);

 private:
  std::vector<FileIntent> draw_editor(const FileEditor& file, Time now);

  Dock dock_ = usual_dock();
  EditorView view_;
  GameView game_;
  TeamView history_;  ///< The only one of its features that a file has.
};

}  // namespace tandem::ui
