#pragma once

#include "harness/editors/tree/model/diagram.hpp"
#include "harness/editors/tree/model/floor.hpp"

namespace tandem {

/// Positions are each author's own, so what arrives need not fit what is there. This moves the linked cards of nodes
/// from where the document has them until the picture is true:
///
/// - Children stand from left to right in the order that they run.
/// - A parent is above its children, unless the viewer arranged both otherwise.
/// - No card covers another, unless the viewer put them so.
///
/// Others' cards give way to the viewer's, and newer ones to older. The viewer's own move only to get into order among
/// their siblings, to get below their parent, or off a card that they would hide. It depends on nothing but the
/// document, so a replay shows the same. The viewer is the branch's owner, so one that the team shares looks the same
/// to all. Returns the space that the cards then take.
Floor place_nodes(Diagram& diagram, Author viewer);

}  // namespace tandem
