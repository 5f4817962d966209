#pragma once

#include <vector>

#include "tasks/arena/level.hpp"
#include "tasks/document/problem.hpp"
#include "tasks/scene/poses.hpp"

namespace tandem {

/// A document's scene as a level to play, with some objects elsewhere than the document has them.
arena::Level level_of(const Document& document, const Poses& elsewhere = {});

/// What would spoil the game, such as a coin inside a wall. All are warnings, so none holds a scene back from partners.
std::vector<Problem> scene_problems(const Document& document);

}  // namespace tandem
