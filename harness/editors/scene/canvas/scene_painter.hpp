#pragma once

#include <imgui.h>

#include "harness/editors/common/canvas/lens.hpp"
#include "harness/editors/scene/model/scene.hpp"

namespace tandem::ui {

const char* icon_of(const Prefab& prefab);
ImU32 colour_of(const Prefab& prefab);

/// As the game begins, with what only an author sees: routes, groups, names and notes.
void paint_scene(const Scene& scene, const Lens& lens);

/// The edge of an object, turned as it is.
void paint_edge(const Prefab& prefab, const Pose& pose, const Lens& lens, ImU32 ink);
/// An object that is not there yet: one on its way from the library, or in a partner's hand.
void paint_ghost(const Prefab& prefab, const Pose& pose, const Lens& lens, ImU32 ink);

}  // namespace tandem::ui
