#pragma once

#include <string>

#include "harness/results/progress.hpp"

namespace tandem::cli {

/// Draws on stderr, if that is a terminal, and clears itself when it is full.
results::Progress progress_bar(std::string label);

}  // namespace tandem::cli
