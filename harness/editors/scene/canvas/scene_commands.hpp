#pragma once

#include <vector>

#include "harness/editors/common/canvas/command.hpp"
#include "harness/editors/scene/model/scene.hpp"

namespace tandem::ui {

/// The scene must outlast the commands.
std::vector<Command> scene_commands(const Scene& scene);

}  // namespace tandem::ui
