#pragma once

#include "tasks/arena/program.hpp"

namespace tandem::arena {

/// The main tree, in the form that runs.
Program compile_tree(const Document& document);

}  // namespace tandem::arena
