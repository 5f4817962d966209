#pragma once

#include "tasks/craft.hpp"

namespace tandem {

/// Behaviour trees, with their variables and stubs.
const Craft& tree_craft();

}  // namespace tandem
