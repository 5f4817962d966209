#pragma once

#include <vector>

#include "harness/editors/common/canvas/command.hpp"
#include "harness/editors/tree/canvas/node_picker.hpp"
#include "harness/editors/tree/canvas/renamer.hpp"
#include "harness/editors/tree/canvas/search.hpp"

namespace tandem::ui {

/// What commands can open.
struct Tools {
  NodePicker picker;
  CanvasSearch search;
  Renamer renamer;
};

/// Both arguments must outlast the commands.
std::vector<Command> tree_commands(const Diagram& diagram, Tools& tools);

/// Opens the picker at the pointer, or in the middle if that is elsewhere.
EditorIntents add_node_here(const TreeStage& stage, Tools& tools);

}  // namespace tandem::ui
