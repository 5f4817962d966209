#pragma once

#include <vector>

#include "harness/editors/common/canvas/command.hpp"

namespace tandem::ui {

/// Those of a tree, and those that a scene has too. Where several have the same keys, the first that applies runs.
std::vector<Command> tree_commands();

/// Opens the picker at the pointer, or in the middle if that is elsewhere.
EditorIntents add_node_here(const Stage& stage, Tools& tools);

}  // namespace tandem::ui
