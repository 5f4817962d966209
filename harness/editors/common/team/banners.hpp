#pragma once

#include "harness/editors/common/team/parts.hpp"

namespace tandem::ui {

/// Says when the canvas shows an earlier version or an alternative, and whose tree an error holds back.
EditorIntents draw_banners(const Editor& editor, const Drawing& drawing);

}  // namespace tandem::ui
