#pragma once

#include <string>

#include "harness/ui/editor/panel.hpp"

namespace tandem::ui {

/// The team's messages, over the field in which `draft` is typed.
EditorIntents draw_chat(const Editor& editor, std::string& draft);

}  // namespace tandem::ui
