#pragma once

#include <imgui.h>

#include <optional>
#include <string>

namespace tandem::ui::inlay {

// In a browser some parts of the task's screen are HTML, laid over places that the editor leaves empty for them.

/// Until this is called, `take` declines every place.
void enable();

/// Leaves the rest of the current window, or this much of it, to that part. False if the caller must draw it.
bool take(const std::string& part, std::optional<ImVec2> size = {});

/// How high the page says that a part would be if it were whole.
std::optional<float> height(const std::string& part);
void set_height(const std::string& part, float whole);

/// The frame that has just been drawn, as JSON, which is then forgotten. `covers` are the menus and tooltips, which
/// must show through: {"places": {PART: [x, y, w, h]}, "covers": [[x, y, w, h]], "modal": whether the editor has a
/// dialog open}.
std::string take_layout();

}  // namespace tandem::ui::inlay
