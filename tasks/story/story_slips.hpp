#pragma once

#include "tasks/craft/checks.hpp"

namespace tandem::story {

/// The ways in which a story can be nearly right.
NearMisses story_slips(const Document& solution);

}  // namespace tandem::story
