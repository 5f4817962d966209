#pragma once

namespace tandem::ui {

/// Keeps the keys from the canvas, in this frame and the next.
void claim_keyboard();

bool keyboard_claimed();

/// Call just before a text field. Escape then only leaves it, where ImGui would undo all that was typed in it.
void keep_text_on_escape(const char* label);

/// Either Enter key.
bool enter_pressed();

/// Whether a key is held that makes a click add to the selection: Shift, Ctrl, or the Command key of a Mac.
bool extending();

}  // namespace tandem::ui
