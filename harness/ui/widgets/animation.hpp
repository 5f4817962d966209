#pragma once

namespace tandem::ui {

/// Frames are drawn after input, after a message, and four times a second. What moves calls this in each frame.
void keep_animating();

/// Whether `keep_animating` was called since this was last asked.
bool take_animation_request();

}  // namespace tandem::ui
