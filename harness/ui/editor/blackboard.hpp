#pragma once

#include <string>

#include "harness/ui/editor/form.hpp"
#include "tasks/arena/game.hpp"

namespace tandem::ui {

/// The names of the variable and the tree that are about to be added.
struct NewNames {
  std::string variable;
  std::string tree;
};

/// The variables, and the further trees that a Subtree can run. What it asks for comes out of the form.
void draw_blackboard(const Editor& editor, Form& form, NewNames& names, const arena::Game* game);

}  // namespace tandem::ui
