#pragma once

#include "tasks/craft.hpp"

namespace tandem {

/// A quest as a graph of story points, after ScriptEase II: Schenk et al. (2013), AIIDE.
const Craft& story_craft();

}  // namespace tandem
