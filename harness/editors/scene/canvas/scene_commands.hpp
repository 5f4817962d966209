#pragma once

#include <vector>

#include "harness/editors/common/canvas/command.hpp"

namespace tandem::ui {

/// Those that only a game's scene has.
std::vector<Command> scenery_commands();

}  // namespace tandem::ui
