#pragma once

#include <functional>
#include <vector>

#include "harness/client/participant/client.hpp"
#include "harness/editors/common/workbench/bar.hpp"

namespace tandem::ui {

/// The top of the Work screen: the task, its mode and clock, the editor's toolbar, the partners, and Done.
std::vector<Intent> draw_work_bar(const Model& model, const screen::Work& work, const Editor& editor, Time now,
                                  const std::function<void(ImVec2)>& way_on, const std::function<void()>& tools);

}  // namespace tandem::ui
