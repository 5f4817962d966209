#pragma once

#include "harness/editors/common/canvas/command.hpp"
#include "harness/editors/story/model/chart.hpp"

namespace tandem::ui {

/// The chart must outlast the commands.
std::vector<Command> story_commands(const Chart& chart);

}  // namespace tandem::ui
