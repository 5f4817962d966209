#pragma once

#include <imgui.h>

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "harness/ui/widgets/text.hpp"

namespace tandem::ui {

/// A text field that wraps at its width and grows with its text. ImGui's own field cannot wrap, so it does the
/// editing unseen, while this draws the text and steers the caret.
class TextArea {
 public:
  static float line_height();

  /// Returns whether the text was edited.
  bool draw(const char* label, std::string& text, std::size_t least_lines);
  /// Here only Shift+Enter breaks a line. Enter empties the field and returns its text, if that may be sent.
  std::string draw_message(const char* label, std::string& text, bool may_send);
  /// Adds words where the caret last was, and takes the keyboard. Call it while the field does not have it.
  void insert(std::string& text, std::string_view words);

 private:
  void wrap(std::string_view text) { lines_ = wrapped_lines(text, width_); }
  std::size_t line_of(std::size_t offset) const;
  ImVec2 position_of(std::string_view text, std::size_t offset) const;
  std::size_t offset_at(std::string_view text, ImVec2 position) const;
  int respond(ImGuiInputTextCallbackData& field);
  void steer(ImGuiInputTextCallbackData& field);
  void paint(std::string_view text, bool active) const;

  ImVec2 origin_;
  float width_ = 0;
  std::vector<TextLine> lines_;
  std::size_t caret_ = 0;
  std::size_t anchor_ = 0;  ///< The selection's other end.
  bool returning_ = false;  ///< It is taking the keyboard, and keeps its caret.
  bool entered_ = false;    ///< Enter was pressed on a message, in this frame.
  bool may_send_ = false;
  std::string sent_;
};

}  // namespace tandem::ui
