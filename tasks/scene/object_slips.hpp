#pragma once

#include "tasks/craft/checks.hpp"

namespace tandem {

/// The ways in which a scene can be nearly right.
void add_scene_misses(const Document& solution, NearMisses& misses);

}  // namespace tandem
