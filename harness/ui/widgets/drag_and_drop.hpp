#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tandem::ui {

struct Dragged {
  std::string text;
  bool dropped = false;
};

/// Lets the last item be dragged, carrying this text.
void offer_for_dragging(const char* kind, std::string_view text);

/// What is being dragged over the last item, if it is of this kind.
std::optional<Dragged> dragged_over(const char* kind);

}  // namespace tandem::ui
