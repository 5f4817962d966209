#pragma once

#include <string>
#include <vector>

#include "harness/client/editor/editor.hpp"
#include "harness/editors/common/inspector/form.hpp"
#include "harness/editors/scene/model/scene.hpp"
#include "tasks/craft.hpp"

namespace tandem::ui {

/// The settings of the selected objects. What it asks for comes out of the form.
void draw_object_inspector(const Editor& editor, const Scene& scene, const std::vector<Problem>& problems, Form& form);

}  // namespace tandem::ui
