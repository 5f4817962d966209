#pragma once

#include <string>
#include <utility>
#include <vector>

#include "harness/ui/screens/forms/fields.hpp"

namespace tandem::ui {

ImU32 ink_of(form::Tone tone);

/// Draws forms with Dear ImGui, and gathers what is done to them. Make a new one for each page.
class FormPainter {
 public:
  enum class Flow : std::uint8_t { down, along };

  void draw(const form::Form& form, Flow flow = Flow::down);
  void draw_button(const form::Button& button, ImVec2 size);
  void act(form::Act act) { acts_.push_back(std::move(act)); }
  std::vector<form::Act> take_acts() { return std::exchange(acts_, {}); }
  Fields& fields() { return fields_; }

 private:
  void draw_block(const form::Heading& heading) const;
  void draw_block(const form::Words& words) const;
  static void draw_block(const form::Prose& prose);
  void draw_block(const form::Buttons& row);
  void draw_block(const form::Group& group);
  static void draw_block(const form::Code& code);
  static void draw_block(const form::Roster& roster);
  void draw_block(const form::Messages& list);
  void draw_block(const form::Composer& composer);
  void draw_block(const form::Checkbox& box);

  bool centred_ = false;
  Flow flow_ = Flow::down;
  Fields fields_;
  TextArea composer_;
  std::size_t messages_shown_ = 0;  ///< One more scrolls to the end.
  std::vector<form::Act> acts_;
};

}  // namespace tandem::ui
