#pragma once

#include "harness/editors/common/team/parts.hpp"

namespace tandem::ui {

/// Every tree that I may see, and a way to fork another.
class AlternativesPanel {
 public:
  EditorIntents draw(const Teamwork& team);

 private:
  static EditorIntents draw_fork(const Editor& editor);
  EditorIntents draw_name(const Editor& editor, BranchId id);
  EditorIntents draw_buttons(const Teamwork& team, BranchId id);

  BranchId renamed_ = 0;
  std::string new_name_;
  bool focus_name_ = false;
};

}  // namespace tandem::ui
