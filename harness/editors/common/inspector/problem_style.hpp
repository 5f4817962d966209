#pragma once

// How problems look, wherever they are shown.

#include <imgui.h>

#include "tasks/craft.hpp"

namespace tandem::ui {

ImU32 colour_of(Severity severity);
const char* icon_of(Severity severity);

/// The problem and its fix, wrapped.
void describe(const Problem& problem);

}  // namespace tandem::ui
