#pragma once

// The arrangement of the panels and the preferences, as a text that outlasts a reload.

#include <string>
#include <string_view>

#include "harness/editors/common/dock/dock.hpp"
#include "harness/ui/widgets/preferences.hpp"

namespace tandem::ui {

std::string layout_text(const Dock& dock, const Preferences& chosen);

/// Sets the preferences that the text has, and returns its dock. Whatever the text is, that has one place for each of
/// this version's panels, at a size that can be seen. For one that cannot be read, it is the usual dock.
Dock recall_layout(std::string_view text, Preferences& chosen);

}  // namespace tandem::ui
