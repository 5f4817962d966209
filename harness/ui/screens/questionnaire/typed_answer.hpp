#pragma once

#include <optional>
#include <string>

#include "harness/study/questionnaire.hpp"
#include "harness/ui/widgets/text_area.hpp"
#include "support/clock.hpp"

namespace tandem::ui {

/// What a typed text means as an answer to a number or text item. Blank text is `unanswered`.
Result<Answer> read_typed(const Item& item, const std::string& typed);

/// The field of a number or text item. What is typed becomes the answer on leaving the field, or after a pause.
class TypedAnswer {
 public:
  TypedAnswer() = default;
  explicit TypedAnswer(const Answer& given);

  std::optional<Answer> draw(const Item& item, Time now);
  /// The answer, if there is typing that has not yet been given as one. What cannot be accepted clears the item.
  std::optional<Answer> commit(const Item& item);

  /// Why the text, when last committed, could not be accepted.
  const std::string& problem() const { return problem_; }

 private:
  std::string typed_;
  std::optional<Time> edited_;
  std::string problem_;
  TextArea area_;
};

}  // namespace tandem::ui
