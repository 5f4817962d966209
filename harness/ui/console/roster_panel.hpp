#pragma once

#include "harness/ui/console/console_parts.hpp"

namespace tandem::ui {

/// The totals, which are also filters, above a row for each person.
void draw_roster(const console::Model& model, Time now, ConsoleIntents& intents);

}  // namespace tandem::ui
