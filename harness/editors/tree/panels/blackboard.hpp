#pragma once

#include "harness/editors/common/inspector/form.hpp"
#include "tasks/arena/game.hpp"

namespace tandem::ui {

/// The variables, and the further trees that a Subtree can run. What it asks for comes out of the form.
void draw_blackboard(const Editor& editor, Form& form, const arena::Game* game);

}  // namespace tandem::ui
