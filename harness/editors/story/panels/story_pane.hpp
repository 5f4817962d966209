#pragma once

#include "harness/editors/common/inspector/form.hpp"
#include "harness/editors/story/model/chart.hpp"
#include "harness/editors/story/panels/hand.hpp"

namespace tandem::ui {

/// What a story's panels are drawn from. What they ask for comes out of the form.
struct StoryPane {
  const Editor& editor;
  const Chart& chart;
  Form& form;
  Hand& hand;

  const Document& story() const { return editor.document(); }
  bool menus() const { return editor.desk.sharing().features.menus; }

  /// Lets the last item be dragged, or picked up if it was clicked. With menus, neither.
  void offer(const Held& thing, bool clicked) const {
    if (menus() || editor.read_only()) return;
    hand.offer(thing);
    if (clicked) hand.pick_up(thing);
  }
};

}  // namespace tandem::ui
