#pragma once

// Commands that any craft can put among its own.

#include "harness/editors/common/canvas/command.hpp"

namespace tandem::ui {

/// Shows the whole box, clear of the buttons along the bottom.
intent::Look fitted_above_buttons(const Lens& lens, const Box& box);

namespace usual {

Command lock();
Command unlock();
/// `run` deletes what is selected.
Command deletion(Command::Run run);
Command undo();
Command redo();
Command fit_to_view();

}  // namespace usual

}  // namespace tandem::ui
