#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "harness/ui/screens/contact.hpp"

namespace tandem::ui {

/// What can come in front of any screen, one at a time and the most urgent first.
class Dialogs {
 public:
  void ask(Question question) {
    asked_ = question;
    erase_ = false;
  }
  std::vector<Wish> draw(const Model& model, Time now);
  bool open() const { return open_; }

 private:
  using Content = std::function<std::optional<Wish>()>;

  Content most_urgent(const Model& model, Time now);
  std::optional<Wish> confirm(const char* action, const char* refusal, const Intent& intent);
  std::optional<Wish> draw_contact(const Model& model);
  std::optional<Wish> draw_withdrawal(const Screen& screen);
  std::optional<Wish> draw_stop_waiting();

  Question asked_ = Question::none;
  bool open_ = false;
  bool erase_ = false;        ///< The box in the question about withdrawing.
  std::vector<Wish> wishes_;  ///< So far in this frame.
  Contact contact_;
};

}  // namespace tandem::ui
