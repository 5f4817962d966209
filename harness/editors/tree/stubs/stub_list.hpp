#pragma once

#include "harness/client/editor/editor.hpp"
#include "harness/editors/common/panel.hpp"

namespace tandem::ui {

/// The Stubs panel: declaring one, the list of them, and their skeletons.
EditorIntents draw_stub_list(const Editor& editor);

}  // namespace tandem::ui
