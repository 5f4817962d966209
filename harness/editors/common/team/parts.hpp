#pragma once

// What the team's panels and overlays share.

#include "conditions/differences.hpp"
#include "harness/editors/common/canvas/drawing.hpp"
#include "harness/editors/common/panel.hpp"
#include "harness/protocol/screen.hpp"
#include "support/time_text.hpp"

namespace tandem::ui {

/// The task as it is in this frame.
struct Teamwork {
  const Editor& editor;
  const screen::Work& work;
  Time now;

  const Features& features() const { return editor.desk.sharing().features; }
};

const char* icon_of(DifferenceType type);
ImU32 colour_of(DifferenceType type);

/// Turns the comparison with one branch on or off.
intent::Compare toggled(const Editor& editor, BranchId id);

/// Of a column that names authors.
float author_width();

}  // namespace tandem::ui
