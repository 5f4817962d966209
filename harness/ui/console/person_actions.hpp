#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "harness/ui/console/console_parts.hpp"

namespace tandem::ui {

/// The buttons that act on one person, and the question that comes before what is hard to take back.
class PersonActions {
 public:
  enum class Step : std::uint8_t { advance, new_link, exclude, end_session, erase };

  void draw(const console::Person& person, bool online, ConsoleIntents& intents);
  bool asking() const { return question_.has_value(); }
  /// The content of a dialog, while it is `asking`.
  void draw_question(ConsoleIntents& intents);

 private:
  struct Question {
    Step step = Step::advance;
    console::Person person;  ///< As they were when it was asked.
    std::string reason;
  };

  void draw_buttons(const console::Person& person, ConsoleIntents& intents);

  std::optional<Question> question_;
};

}  // namespace tandem::ui
