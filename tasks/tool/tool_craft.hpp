#pragma once

#include "tasks/craft.hpp"

namespace tandem {

/// The state of the researcher's own web tool, which is embedded in the task screen.
const Craft& tool_craft();

}  // namespace tandem
