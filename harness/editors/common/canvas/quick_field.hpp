#pragma once

#include <imgui.h>

#include <string>
#include <string_view>
#include <utility>

namespace tandem::ui {

/// A field that a key opens. ImGui takes some frames to give a field the keyboard; what is typed meanwhile is kept.
class QuickField {
 public:
  /// Takes the keyboard, with the text selected.
  void focus();
  void set(std::string text) { text_ = std::move(text); }
  /// Returns whether the text changed.
  bool draw(const char* label, const char* hint);

  std::string text() const { return early_.empty() ? text_ : early_; }
  /// Whether it has the keyboard, or had it until this frame, or is about to.
  bool focused() const { return focused_; }

 private:
  std::string text_;
  std::string early_;
  bool waiting_ = false;
  bool focused_ = false;
};

}  // namespace tandem::ui
