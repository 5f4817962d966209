#pragma once

#include <map>
#include <string>

#include "harness/client/console/console_letters.hpp"
#include "harness/ui/console/console_parts.hpp"
#include "harness/ui/widgets/text_area.hpp"

namespace tandem::ui {

/// What the researcher and one person have written to each other, and a field for more.
class LettersPanel {
 public:
  void draw(const console::Person& person, bool online, ConsoleIntents& intents);

 private:
  TextArea field_;
  std::map<ParticipantId, std::string> drafts_;
  console::Envelope envelope_;
  float field_height_ = 0;
};

}  // namespace tandem::ui
