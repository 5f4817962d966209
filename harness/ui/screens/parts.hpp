#pragma once

// What several screens have in common.

#include <imgui.h>

#include <string>
#include <string_view>

#include "support/clock.hpp"

namespace tandem::ui {

/// An icon in a disc, above a centred title and explanation.
void announcement(const char* icon, ImU32 tint, std::string_view title, std::string_view explanation);

/// Leaves enough space that content of this height sits a little above the middle of the window.
void centre_vertically(float height);

/// Three dots that take turns to light up.
void waiting_dots();

/// "90 seconds", or "2.5 minutes".
std::string in_words(Duration duration);

// The second click of a double click presses none of these: it would act on the next screen.

ImVec2 large_button_size(const std::string& label);
bool large_button(const std::string& label);

/// The button that leaves a screen.
bool onward_button(const std::string& label);
bool centred_onward_button(const std::string& label);

}  // namespace tandem::ui
