#pragma once

#include <functional>
#include <vector>

#include "harness/client/client.hpp"
#include "harness/ui/editor/panel.hpp"

namespace tandem::ui {

/// The top of the Work screen: the task, its mode and clock, the editor's toolbar, the partners, and Done.
std::vector<Intent> draw_work_bar(const Model& model, const screen::Work& work, const Editor& editor, Time now,
                                  const std::function<EditorIntents()>& tools);

}  // namespace tandem::ui
