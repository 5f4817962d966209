#pragma once

// What a gesture takes along, and where the editor puts what it arranges by itself.

#include <set>
#include <vector>

#include "harness/client/editor/editor.hpp"
#include "harness/editors/tree/model/diagram.hpp"
#include "harness/editors/tree/model/tree_gestures.hpp"

namespace tandem {

/// The nearest place to `wanted` where a new node covers nothing.
Point free_spot(const Diagram& diagram, Point wanted);

/// Shifts cards that are not in the diagram down, until they cover neither its cards nor each other.
void drop_clear(const Diagram& diagram, std::vector<Card>& extra);

/// Where a node goes that was given no place: under or beside the selected node, or else in the middle of the view.
Point next_spot(const Diagram& diagram, const std::set<EntityId>& selection, const Box& visible);

/// These, and the nodes and groups that lie in the groups among them.
std::set<EntityId> with_contents(const Diagram& diagram, std::set<EntityId> ids);

/// Moves these nodes and groups from where they are shown.
intent::Move drag(const Diagram& diagram, const std::set<EntityId>& nodes, Point by);

/// The nodes that touch the box, and the groups that are wholly in it.
std::set<EntityId> caught_by(const Diagram& diagram, const Box& box);

/// The frame of a group that holds what is in this box.
Box frame_round(const Box& contents);

/// Lays out what is under each of these nodes, or with none, everything. The root, or the top of each branch, stays
/// where it is shown, and groups follow their nodes. Several trees are packed to fill a view of this size.
intent::Move tidy(const Document& document, const Diagram& diagram, const std::set<EntityId>& tops,
                  Point view = {800, 600});

/// The room for a node on the wire above `child`.
struct Opening {
  Point at;         ///< As near to the wanted height as it can be, and over the child, which keeps the order.
  double drop = 0;  ///< How far the child's subtree must go down.
};
Opening opening_above(const Document& document, const EntityId& child, Point wanted);

}  // namespace tandem
