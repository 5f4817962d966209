#pragma once

#include "harness/client/editor/derived.hpp"
#include "harness/editors/common/chat/chat.hpp"
#include "harness/editors/common/dock/dock.hpp"
#include "harness/editors/tree/canvas/tree_canvas.hpp"
#include "harness/editors/tree/panels/blackboard.hpp"
#include "harness/editors/tree/panels/condition_editor.hpp"
#include "tasks/tree/feature_board.hpp"

namespace tandem::ui {

/// The canvas and its panels, with no study around them. It holds what is half done, so each Editor needs its own.
class EditorView {
 public:
  /// Fills the rest of the window. `panels` are the caller's own, to show in the dock too. The blackboard shows the
  /// values of a game that is given.
  EditorIntents draw(const Editor& editor, Dock& dock, std::vector<Panel> panels, const Overlay& overlay,
                     const arena::Game* game);

 private:
  /// Drawing them adds to `intents`. The arguments must outlast the panels.
  std::vector<Panel> tree_panels(const Editor& editor, const Scene& scene, const arena::Game* game,
                                 EditorIntents& intents);
  std::vector<Panel> scenery_panels(const Editor& editor, const Scenery& scenery, EditorIntents& intents);

  bool opened_ = false;
  bool newly_selected_ = false;  ///< In this frame.
  Derived<std::vector<Feature>> features_;
  KeptScene scene_;
  std::set<EntityId> inspected_;
  Canvas canvas_;
  Form form_;
  ConditionEditor conditions_;
  std::string palette_query_;
  Chat chat_;
};

}  // namespace tandem::ui
