#pragma once

#include "harness/editors/tree/panels/condition_editor.hpp"

namespace tandem::ui {

/// The selected node's settings, problems and help. What it asks for comes out of the form. Returns
/// the entity whose field has the keyboard, if one has.
EntityId draw_inspector(const Editor& editor, const Scene& scene, Form& form, ConditionEditor& conditions);

}  // namespace tandem::ui
