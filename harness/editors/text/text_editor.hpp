#pragma once

#include "harness/editors/common/craft_editor.hpp"

namespace tandem::ui {

CraftEditor text_editor();

}  // namespace tandem::ui
