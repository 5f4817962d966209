#pragma once

#include "harness/editors/tree/model/diagram.hpp"
#include "harness/editors/tree/model/floor.hpp"

namespace tandem {

/// Puts each tree's marker over its root. One with no root gets ground of its own, clear of the other trees, and keeps
/// it when more markers are added. `floor` holds the nodes.
void place_starts(Diagram& diagram, const Document& document, Floor floor);

}  // namespace tandem
