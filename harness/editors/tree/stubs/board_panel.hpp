#pragma once

#include <vector>

#include "harness/client/editor/editor.hpp"
#include "harness/editors/common/panel.hpp"
#include "tasks/tree/feature_board.hpp"

namespace tandem::ui {

/// The feature board: a row for each feature, with its stubs as cards in three columns.
EditorIntents draw_board(const Editor& editor, const std::vector<Feature>& features);

}  // namespace tandem::ui
