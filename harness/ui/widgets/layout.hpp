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

/// A note that floats across a canvas at the cursor, and so moves nothing when it comes or goes.
void strip(const char* name, ImU32 ink, const std::function<void()>& content);

/// Begins a window without decoration that fills the screen, but for any strip at its edge. End it with `ImGui::End`.
void begin_full_window(const char* name, ImGuiWindowFlags flags = 0);

}  // namespace tandem::ui
