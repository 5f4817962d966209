#pragma once

#include <string>

#include "harness/ui/console/console_parts.hpp"
#include "harness/ui/console/raters_panel.hpp"

namespace tandem::ui {

/// What concerns the whole study, shown while nobody is selected: warnings, orders, links and downloads.
class StudyPanel {
 public:
  /// Sets `download` to the address of a file that is asked for.
  void draw(const console::Model& model, ConsoleIntents& intents, std::string& download);

 private:
  void draw_booking_form(const console::Model& model, ConsoleIntents& intents);

  action::Book booking_;
  RatersPanel raters_;
};

}  // namespace tandem::ui
