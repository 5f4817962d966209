#pragma once

#include <functional>
#include <string>
#include <vector>

#include "harness/editors/common/panel.hpp"
#include "harness/ui/widgets/theme.hpp"

namespace tandem::ui {

/// An icon with a few words, and more as a tooltip.
struct Status {
  const char* icon = "";
  std::string words;
  std::string help;
  ImU32 ink = colour::dim;
  std::string fewest_words;  ///< What is left of the words in a crowded bar.
};

struct Bar {
  std::string title;
  std::vector<Status> statuses;  ///< Where room is short, the first is the first to lose its words, or to go.
  std::function<void(ImVec2 size)> button;
  std::function<void()> tools;  ///< Continues the toolbar, if it is given.
};

/// The top of the window: the View menu, the toolbar, a title, statuses, and one button in the corner.
EditorIntents draw_bar(const Editor& editor, Bar bar);

}  // namespace tandem::ui
