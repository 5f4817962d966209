#pragma once

// No text given to these is read as a format string. Labels follow ImGui's rule: "##" begins a hidden part.

#include <imgui.h>

#include <optional>
#include <string>
#include <string_view>

#include "harness/ui/widgets/theme.hpp"
#include "support/clock.hpp"

namespace tandem::ui {

void text(std::string_view words, ImU32 ink = colour::text);
void dim_text(std::string_view words);
void wrapped_text(std::string_view words, ImU32 ink = colour::text);
/// Each line is centred in the available width.
void centred_text(std::string_view words, ImU32 ink = colour::text);

/// Explains the last item while the pointer rests on it, even if it is disabled.
void tooltip(std::string_view words);
/// A question mark with a tooltip.
void help_marker(std::string_view words);

/// The one button of a screen that leads on.
bool primary_button(const std::string& label, ImVec2 size = {});
/// A square button that shows only the icon. `name` is its tooltip and its name in tests.
bool icon_button(const char* icon, const std::string& name, bool enabled = true);

/// A button with an icon, known in tests by its name, of which "##" begins a hidden part.
bool action(const char* icon, const std::string& name, std::string_view help, bool enabled = true);

/// A label on a canvas that keeps its size at any zoom. `pivot` says which point of it is `at`, from 0 to 1.
void tag(ImVec2 at, ImVec2 pivot, std::string_view words, ImU32 fill);

struct RowLook {
  const char* icon = "";
  ImU32 ink = colour::text;  ///< Of the icon.
  std::string_view words;
  std::string_view help;
};
/// A selectable row of a list, known in tests by its name. With a width of 0 it fills the line.
bool icon_row(const std::string& name, const RowLook& look, bool selected = false, float width = 0);

/// Lets the last item be dragged, carrying this text.
void offer_for_dragging(const char* kind, std::string_view text);

struct Dragged {
  std::string text;
  bool dropped = false;
};
/// What is being dragged over the last item, if it is of this kind.
std::optional<Dragged> dragged_over(const char* kind);

/// "4:07", or "1:04:07".
std::string clock_text(Duration duration);
/// The same rounded up, so that it says "0:00" only when the time is up.
std::string countdown_text(Duration left);

/// Begins a window without decoration that fills the screen, but for any strip at its edge. End it with `ImGui::End`.
void begin_full_window(const char* name, ImGuiWindowFlags flags = 0);

/// Keeps the keys from the canvas, in this frame and the next.
void claim_keyboard();
bool keyboard_claimed();

/// Frames are drawn after input, after a message, and four times a second. What moves calls this in each frame.
void keep_animating();
/// Whether `keep_animating` was called since this was last asked.
bool take_animation_request();

}  // namespace tandem::ui
