#pragma once

#include "harness/client/editor/editor.hpp"
#include "harness/editors/common/inspector/form.hpp"
#include "harness/editors/scene/model/scene.hpp"

namespace tandem::ui {

/// The notes on one object, and a field for another. What it asks for comes out of the form.
void draw_notes_on(const Editor& editor, const EntityId& object, Form& form);

/// Those on every object, under its name.
void draw_all_notes(const Editor& editor, const Scene& scene, Form& form);

}  // namespace tandem::ui
