#pragma once

#include <imgui.h>

#include "tasks/arena/world.hpp"

namespace tandem::ui {

/// Draws a body as it is at this moment, about `radius` pixels from its middle to its edge.
void draw_figure(ImDrawList& list, ImVec2 middle, float radius, arena::Role role, const arena::Body& body,
                 arena::Steps now);

}  // namespace tandem::ui
