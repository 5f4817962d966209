#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "harness/client/editor/derived.hpp"
#include "harness/ui/screens/contact.hpp"

namespace tandem::ui {

/// What can come in front of any screen, one at a time and the most urgent first.
class Dialogs {
 public:
  void ask(Question question) {
    asked_ = question;
    erase_ = false;
    loose_ends_ = {};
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
  std::optional<Wish> draw_done(const Model& model, const screen::Work& work);

  Question asked_ = Question::none;
  bool open_ = false;
  bool erase_ = false;        ///< The box in the question about withdrawing.
  std::vector<Wish> wishes_;  ///< So far in this frame.
  Contact contact_;
  Derived<std::vector<std::string>> loose_ends_;
};

}  // namespace tandem::ui
