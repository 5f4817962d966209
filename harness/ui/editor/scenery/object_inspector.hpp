#pragma once

#include <string>

#include "harness/client/editor.hpp"
#include "harness/client/editor_scene.hpp"
#include "harness/ui/editor/form.hpp"

namespace tandem::ui {

/// The settings of the selected objects. What it asks for comes out of the form.
void draw_object_inspector(const Editor& editor, const Scene& scene, Form& form);

}  // namespace tandem::ui
