#pragma once

#include "tasks/craft.hpp"

namespace tandem {

/// A level of the game, made of objects on a ground. It is kept in a tree file.
const Craft& scene_craft();

}  // namespace tandem
