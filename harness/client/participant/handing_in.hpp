#pragma once

// What a person is told before Done takes effect. Everyone is asked, in every condition, and is told only what their
// editor already shows.

#include <string>
#include <vector>

#include "harness/client/participant/client.hpp"

namespace tandem {

/// A sentence for each thing that looks unfinished in the work that would be handed in.
std::vector<std::string> loose_ends(const Model& model);

/// Whether Done could be taken back.
std::string what_done_does(const screen::Work& work);

}  // namespace tandem
