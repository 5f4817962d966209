#pragma once

namespace tandem::ui {

/// The popup that lists every key and gesture of the canvas. Call it in every frame.
void draw_shortcut_sheet(bool open_now, bool scenery);

}  // namespace tandem::ui
