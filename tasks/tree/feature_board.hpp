#pragma once

#include <span>
#include <string>
#include <vector>

#include "tasks/document/document.hpp"

namespace tandem {

/// A subtree, and the primitives that it needs.
struct Feature {
  EntityId top;  ///< A node or a tree. Empty for the stubs that no tree uses.
  std::string title;
  std::vector<EntityId> stubs;
};

/// A feature begins at each tree, at each branch of the main tree's first fork, and at each node that has a name and
/// children. Features and their stubs come by their ranks, and those with none after them, as the tree has them.
std::vector<Feature> feature_board(const Document& document);

/// The stub's column, as an index of `stub_statuses`. One whose implementation is gone is no longer done.
std::size_t column_of(const Document& document, const EntityId& stub);

/// Ranks features, or stubs, in this order.
Writes rank_in_order(const Document& document, std::span<const EntityId> ids);

}  // namespace tandem
