#pragma once

#include "tasks/craft/picture.hpp"
#include "tasks/document/document.hpp"

namespace tandem::story {

/// Its graph, from top to bottom, since a page is taller than it is wide.
Picture story_picture(const Document& story);

}  // namespace tandem::story
