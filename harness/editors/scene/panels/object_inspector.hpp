#pragma once

#include <string>

#include "harness/client/editor/editor.hpp"
#include "harness/editors/common/inspector/form.hpp"
#include "harness/editors/tree/model/diagram.hpp"

namespace tandem::ui {

/// The settings of the selected objects. What it asks for comes out of the form.
void draw_object_inspector(const Editor& editor, const Scene& scene, Form& form);

}  // namespace tandem::ui
