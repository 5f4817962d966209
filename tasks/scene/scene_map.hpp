#pragma once

#include "tasks/craft/picture.hpp"
#include "tasks/document/document.hpp"

namespace tandem {

/// Seen from above, in metres.
Picture scene_map(const Document& scene);

}  // namespace tandem
