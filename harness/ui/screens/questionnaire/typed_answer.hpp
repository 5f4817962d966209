#pragma once

#include <optional>

#include "harness/client/forms/form.hpp"
#include "harness/ui/widgets/text_area.hpp"

namespace tandem::ui {

/// A field in which a number or a text is typed.
class TypedAnswer {
 public:
  std::optional<Intent> draw(const form::Field& field);
  /// Whether it had the keyboard when it was last drawn.
  bool active() const { return active_; }

 private:
  TextArea area_;
  bool active_ = false;
};

}  // namespace tandem::ui
