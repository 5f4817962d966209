#pragma once

#include "harness/editors/tree/model/diagram.hpp"
#include "harness/editors/tree/panels/condition_editor.hpp"

namespace tandem::ui {

/// The selected node's settings, problems and help. What it asks for comes out of the form.
void draw_node_inspector(const Editor& editor, const Diagram& diagram, Form& form, ConditionEditor& conditions);

}  // namespace tandem::ui
