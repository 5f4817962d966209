#pragma once

// What the console shows where it has nothing else to show.

#include <imgui.h>

#include <string_view>

namespace tandem::ui {

/// An icon in a disc, above a centred title and explanation.
void announcement(const char* icon, ImU32 tint, std::string_view title, std::string_view explanation);

/// Leaves enough space that content of this height sits a little above the middle of the window.
void centre_vertically(float height);

/// Three dots that take turns to light up.
void waiting_dots();

}  // namespace tandem::ui
