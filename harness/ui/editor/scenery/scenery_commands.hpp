#pragma once

#include <vector>

#include "harness/ui/editor/command.hpp"

namespace tandem::ui {

/// Those that only a game's scene has.
std::vector<Command> scenery_commands();

}  // namespace tandem::ui
