#pragma once

#include <functional>
#include <span>

#include "harness/editors/common/dock/dock.hpp"

namespace tandem::ui {

/// Fills the rest of the window. Its splitters and tabs change the dock. Returns whether a panel splits the centre with
/// the canvas.
bool draw_dock(Dock& dock, std::span<const Panel> panels, const std::function<void()>& centre);

}  // namespace tandem::ui
