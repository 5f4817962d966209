// The game of trees and scenes, for the `Playing` of either.
#pragma once

#include <string>

#include "harness/editors/common/game/playing.hpp"
#include "tasks/arena/match.hpp"

namespace tandem::ui {

const arena::Arena& arena_of(const Play& play);
/// Null while nothing runs.
const arena::Game* game_of(const Play* play);

arena::Input draw_match(const GameStage& stage);
std::string match_ending(const Run& run);

}  // namespace tandem::ui
