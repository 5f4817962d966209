#pragma once

#include <imgui.h>

#include <functional>

#include "harness/ui/widgets/theme.hpp"

namespace tandem::ui {

/// Leaves empty space below the last item.
void gap(float height);

/// Narrows the available width until the end of the scope.
class Margins {
 public:
  Margins(float left, float right);
  explicit Margins(float both) : Margins{both, both} {}
  Margins(const Margins&) = delete;
  Margins& operator=(const Margins&) = delete;
  ~Margins();

 private:
  float left_;
  float right_;
};

/// Margins that centre a column of at most this width.
Margins centred_column(float width);

/// A padded panel as wide as there is room and as high as its content. Afterwards it is the last item.
void card(const std::function<void()>& content, ImU32 edge = colour::border);

}  // namespace tandem::ui
