#pragma once

#include <string_view>

#include "harness/editors/common/dock/dock.hpp"

namespace tandem::ui {

/// A task's brief, in Markdown that must outlast the panel. It asks for the height to be seen whole, is set smaller
/// where that is not to be had, and says so if there is still more.
Panel brief_panel(std::string_view brief);

}  // namespace tandem::ui
