#pragma once

#include "harness/ui/console/canvas_row.hpp"
#include "harness/ui/console/letters_panel.hpp"
#include "harness/ui/console/notes_panel.hpp"
#include "harness/ui/console/person_actions.hpp"
#include "harness/ui/console/quotes_panel.hpp"

namespace tandem::ui {

/// The selected person: where they are, their team's canvases and chat, and all that can be done about them.
class PersonPanel {
 public:
  void draw(const console::Model& model, Time now, ConsoleIntents& intents);
  PersonActions& actions() { return actions_; }

 private:
  PersonActions actions_;
  CanvasRow canvases_;
  LettersPanel letters_;
  NotesPanel notes_;
  QuotesPanel quotes_;
};

}  // namespace tandem::ui
