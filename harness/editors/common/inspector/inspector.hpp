#pragma once

#include "harness/editors/common/craft_editor.hpp"

namespace tandem::ui {

/// The frame round a craft's settings. Returns the entity whose field has the keyboard, if one has.
EntityId draw_inspector(const Editor& editor, CraftView& craft, Form& form);

}  // namespace tandem::ui
