#pragma once

#include <span>

#include "harness/editors/common/dock/dock.hpp"

namespace tandem::ui {

/// Opens the View menu, which must be drawn later in the same window.
void draw_view_button();

/// The panels to show, the layout and the preferences. It opens at the height of the cursor.
void draw_view_menu(Dock& dock, std::span<const Panel> panels);

}  // namespace tandem::ui
