#pragma once

#include <string_view>
#include <vector>

#include "tasks/document/document.hpp"

namespace tandem::results {

/// The column that counts an edit with these changes.
std::string_view edit_column(const Changes& changes);

/// How many things of a kind an edit made.
std::size_t made_by(const Changes& changes, Kind kind);
/// Whether an edit declared a stub, or began the tree that implements one.
bool starts_on_stub(const Document& tree, const Changes& changes);
bool reorders_board(const Changes& changes);

/// How many rows of the Conflicts panel a Perform settled, from what it did to the tree.
std::size_t conflicts_settled(const Document& before, const Document& after, const Changes& changes);

/// Who made a node, or last changed its type; nobody for one of the starting tree.
Author maker_of(const Document& tree, const EntityId& node);

/// A document's living nodes or, if it has a scene, its objects. The measures of a tree count these.
std::vector<EntityId> parts_of(const Document& tree);

/// The share of both documents' nodes that have no match in the other. Ids play no part, so it also compares trees
/// that were built apart.
double tree_difference(const Document& a, const Document& b);

}  // namespace tandem::results
