#pragma once

// Buttons. Their labels follow ImGui's rule: "##" begins a hidden part.

#include <imgui.h>

#include <string>
#include <string_view>

#include "harness/ui/widgets/text.hpp"

namespace tandem::ui {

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
