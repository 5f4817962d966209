#pragma once

#include <imgui.h>

#include <string>
#include <string_view>
#include <utility>

#include "harness/ui/widgets/focus_request.hpp"

namespace tandem::ui {

/// A field that a key opens.
class QuickField {
 public:
  /// Takes the keyboard, with the text selected.
  void focus();
  void set(std::string text) { text_ = std::move(text); }
  /// Returns whether the text changed.
  bool draw(const char* label, const char* hint);

  std::string text() const { return request_.typed_early().empty() ? text_ : request_.typed_early(); }
  /// Whether it has the keyboard, or had it until this frame, or is about to.
  bool focused() const { return focused_; }

 private:
  std::string text_;
  FocusRequest request_;
  bool focused_ = false;
};

}  // namespace tandem::ui
