#pragma once

#include <vector>

#include "harness/client/client.hpp"

namespace tandem::ui {

/// The top of the Work screen: the task, its mode and clock, the editor's toolbar, the partners, and Done.
std::vector<Intent> draw_work_bar(const Model& model, const screen::Work& work, const Editor& editor, Time now);

}  // namespace tandem::ui
