#pragma once

#include <span>

#include "harness/editors/common/dock/dock.hpp"

namespace tandem::ui {

/// Fills the rest of the window. Its splitters and tabs change the dock.
void draw_dock(Dock& dock, std::span<const Panel> panels, const std::function<void()>& centre);

}  // namespace tandem::ui
