#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "tasks/document/document.hpp"

namespace tandem::results {

inline constexpr std::array edit_columns{"edits_added", "edits_deleted", "edits_connected", "edits_changed",
                                         "edits_arranged"};
/// The one of those that counts an edit with these changes.
std::string_view edit_column(const Changes& changes);

/// How many rows of the Conflicts panel a Perform settled, from what it did to the tree.
std::size_t conflicts_settled(const Document& before, const Document& after, const Changes& changes);

/// Who made a part, or last changed its type; nobody for one of the start.
Author maker_of(const Document& tree, const EntityId& node);

/// The living entities of the kind that its craft builds from. The measures of a work count these.
std::vector<EntityId> parts_of(const Document& tree);

/// The share of both documents' nodes that have no match in the other. Ids play no part, so it also compares trees
/// that were built apart.
double tree_difference(const Document& a, const Document& b);

}  // namespace tandem::results
