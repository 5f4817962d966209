#pragma once

#include "tasks/craft.hpp"

namespace tandem {

/// Prose or code, which people can type in at once.
const Craft& text_craft();

}  // namespace tandem
