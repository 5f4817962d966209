#pragma once

#include <string>

#include "harness/study/questionnaires/questionnaire.hpp"
#include "harness/ui/widgets/text_area.hpp"

namespace tandem::ui {

/// The field of a number or text item.
class TypedAnswer {
 public:
  void draw(const Item& item, std::string& typed);
  /// Whether it had the keyboard when it was last drawn.
  bool active() const { return active_; }

 private:
  TextArea area_;
  bool active_ = false;
};

}  // namespace tandem::ui
