#pragma once

#include "harness/ui/console/console_parts.hpp"

namespace tandem::ui {

/// The top of the console: the study's title, its progress, and whether it is recruiting.
void draw_console_bar(const console::Model& model, ConsoleIntents& intents);

}  // namespace tandem::ui
