#pragma once

#include <string>

#include "harness/ui/console/console_parts.hpp"

namespace tandem::ui {

/// All that a coder sees but the replay: the teams, one team's texts, and the code book, which the researcher can edit.
class CodingView {
 public:
  /// Fills the current window.
  void draw(const console::Model& model, const TeamTexts& team, ConsoleIntents& intents);

 private:
  void draw_book(const console::Model& model, ConsoleIntents& intents);

  action::DefineCode draft_;
};

}  // namespace tandem::ui
