#pragma once

#include "harness/client/team/prompter.hpp"
#include "harness/editors/common/panel.hpp"

namespace tandem::ui {

/// Puts the Prompter's questions.
class PromptDialog {
 public:
  /// Call in every frame with all that the editor's panels have asked for. Returns what is to be carried out.
  EditorIntents draw(const Editor& editor, EditorIntents asked);

 private:
  Prompter prompter_;
  bool open_ = false;
};

}  // namespace tandem::ui
