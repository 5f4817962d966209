#pragma once

// What a test can see of a frame. ImGui's own widgets are listed by their labels; these add what is drawn by hand.
// They do nothing unless the program was started for a test.

#include <imgui.h>

#include <string>
#include <string_view>

namespace tandem::ui::probe {

void enable();
bool enabled();

/// Names a rectangle of the current window, in screen coordinates.
void rectangle(std::string_view name, ImVec2 min, ImVec2 max);
/// Names the last item.
void item(std::string_view name);
void value(std::string_view name, std::string_view text);

/// The frame that has just been drawn, as JSON, which is then forgotten:
/// {"frame", "settled", "items": {NAME: {"box": [x, y, w, h], "clip": [x, y, w, h]}}, "values": {NAME: TEXT}}.
std::string take_report(bool settled);

}  // namespace tandem::ui::probe
