#pragma once

// Buttons. Their labels follow ImGui's rule: "##" begins a hidden part.

#include <imgui.h>

#include <string>
#include <string_view>

#include "harness/ui/widgets/text.hpp"

namespace tandem::ui {

/// A label with a hidden part, which tells it from others that read the same.
std::string with_id(std::string_view words, std::string_view id);

/// This width, or more if these words and the margin need it in the current font, as a translation's may.
float at_least(float width, std::string_view words, float margin = 0);

/// The one button of a screen that leads on.
bool primary_button(const std::string& label, ImVec2 size = {});
/// A square button that shows only the icon. `name` is its tooltip and its name in tests.
bool icon_button(const char* icon, const std::string& name, bool enabled = true);

/// An `icon_button` that ignores the second half of a double click, whose first half may have brought it there.
bool delete_button(const std::string& name, bool enabled = true);

/// A button with an icon, known in tests by its name, of which "##" begins a hidden part.
bool action(const char* icon, const std::string& name, std::string_view help, bool enabled = true);

/// Until the end of the scope, an `action` shows only its icon, and has its name in the tooltip.
class TerseActions {
 public:
  explicit TerseActions(bool terse);
  TerseActions(const TerseActions&) = delete;
  TerseActions& operator=(const TerseActions&) = delete;
  ~TerseActions();

 private:
  bool before_;
};

}  // namespace tandem::ui
