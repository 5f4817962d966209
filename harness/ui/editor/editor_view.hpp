#pragma once

#include "harness/client/derived.hpp"
#include "harness/ui/editor/blackboard.hpp"
#include "harness/ui/editor/canvas.hpp"
#include "harness/ui/editor/chat.hpp"
#include "harness/ui/editor/condition_editor.hpp"
#include "harness/ui/editor/dock.hpp"

namespace tandem::ui {

/// The canvas and its panels, with no study around them. It holds what is half done, so each Editor needs its own.
class EditorView {
 public:
  /// Fills the rest of the window. `panels` are the caller's own, to show in the dock too. The blackboard shows the
  /// values of a game that is given.
  EditorIntents draw(const Editor& editor, Dock& dock, std::vector<Panel> panels, const Overlay& overlay = {},
                     const arena::Game* game = nullptr);

 private:
  KeptScene scene_;
  std::set<EntityId> inspected_;
  Canvas canvas_;
  Form form_;
  ConditionEditor conditions_;
  NewNames new_names_;
  std::string palette_query_;
  Chat chat_;
};

}  // namespace tandem::ui
