#pragma once

#include <string>

#include "harness/client/editor.hpp"
#include "harness/ui/editor/panel.hpp"

namespace tandem::ui {

/// The Stubs panel: declaring one, the list of them, and their skeletons. `new_name` is what has been typed.
EditorIntents draw_stub_list(const Editor& editor, std::string& new_name);

}  // namespace tandem::ui
