#pragma once

#include <imgui.h>

#include <functional>
#include <string_view>

namespace tandem::ui {

/// A box in the middle of the window that takes all input. Call it in every frame, at the top level: it is open for
/// as long as there is `content`.
void dialog(const std::function<void()>& content);

/// Whether the current window's is. Opening another's closes it.
bool dialog_is_open();

/// A dialog's first line. Tests see the words as the value "dialog".
void dialog_title(const char* icon, ImU32 tint, std::string_view words);

}  // namespace tandem::ui
