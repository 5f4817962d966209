#pragma once

#include <string>
#include <vector>

#include "harness/client/editor/derived.hpp"
#include "harness/client/forms/composition.hpp"

namespace tandem::form {

/// What can come in front of any screen, one at a time and the most urgent first.
class Dialogs {
 public:
  void ask(Question question) {
    asked_ = question;
    erase_ = false;
    loose_ends_ = {};
  }
  void compose(const Composing& to);

 private:
  void compose_most_urgent(const Composing& to);
  void compose_withdrawal(const Composing& to);
  void compose_done(const Composing& to, const screen::Work& work);

  Question asked_ = Question::none;
  bool erase_ = false;  ///< The box in the question about withdrawing.
  Derived<std::vector<std::string>> loose_ends_;
};

}  // namespace tandem::form
