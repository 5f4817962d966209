#pragma once

#include "harness/editors/common/panel.hpp"

namespace tandem::ui {

/// Every error and warning. A click goes to the node.
EditorIntents draw_problems(const Scene& scene);

}  // namespace tandem::ui
