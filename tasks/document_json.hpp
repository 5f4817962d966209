#pragma once

// How cells are written in the log and in messages. Reading throws if the shape is wrong.

#include "support/json.hpp"
#include "tasks/document.hpp"

namespace tandem {

TANDEM_JSON(EntityId);
TANDEM_JSON(Point);
TANDEM_JSON(Stamp);
TANDEM_JSON(Write);

}  // namespace tandem
