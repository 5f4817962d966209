#pragma once

#include <vector>

#include "harness/editors/common/panel.hpp"
#include "tasks/craft.hpp"

namespace tandem::ui {

/// Every error and warning. A click goes to what it is about.
EditorIntents draw_problems(const std::vector<Problem>& problems, const char* if_none);

}  // namespace tandem::ui
