#pragma once

#include <imgui.h>

#include <string>

namespace tandem::ui {

/// Returns whether the text is now on the clipboard. A browser may refuse, and then offers it for copying by hand.
inline bool copy_text(const std::string& text) {
  ImGui::SetClipboardText(text.c_str());
  const char* held = ImGui::GetClipboardText();
  return held != nullptr && held == text;
}

}  // namespace tandem::ui
