#pragma once

#include <memory>
#include <set>
#include <vector>

#include "harness/editors/common/chat/chat.hpp"
#include "harness/editors/common/craft_editor.hpp"
#include "harness/editors/common/model/view_keeper.hpp"

namespace tandem::ui {

/// A craft's canvas and panels, with no study around them. It holds what is half done, so each Editor needs its own.
class EditorView {
 public:
  /// Fills the rest of the window. `panels` are the caller's own, to show in the dock too. `play` is null where there
  /// is no game.
  EditorIntents draw(const Editor& editor, Dock& dock, std::vector<Panel> panels, const Overlay& overlay,
                     const Play* play);

 private:
  EditorIntents keep_in_view(bool split, const Play* play);

  std::unique_ptr<CraftView> view_;
  std::set<EntityId> inspected_;
  Form form_;
  Chat chat_;
  ViewKeeper keeper_;
};

}  // namespace tandem::ui
