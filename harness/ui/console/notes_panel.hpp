#pragma once

#include <string>
#include <utility>

#include "harness/ui/console/console_parts.hpp"
#include "harness/ui/widgets/text_area.hpp"

namespace tandem::ui {

/// The interview notes on the selected person.
class NotesPanel {
 public:
  void draw(const console::Model& model, ConsoleIntents& intents);

 private:
  TextArea field_;
  std::pair<ParticipantId, std::string> shown_;
  /// A field that has the keyboard writes its own text back, so other text needs a field with another id.
  int field_id_ = 0;
  bool typing_ = false;  ///< Another researcher's lines then wait, because showing them would take the keyboard away.
};

}  // namespace tandem::ui
