#pragma once

namespace tandem::ui {

/// What a person has chosen in the View menu.
struct Preferences {
  bool reduced_motion = false;
  bool motion_chosen = false;  ///< Until then, motion is as the browser has it.
  bool sound = true;
};

/// Like the theme, they hold for the whole window.
inline Preferences& preferences() {
  static Preferences chosen;
  return chosen;
}

}  // namespace tandem::ui
