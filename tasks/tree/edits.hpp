#pragma once

// The writes of each gesture on a tree.

#include <map>
#include <string_view>

#include "support/result.hpp"
#include "tasks/document/writes.hpp"
#include "tasks/tree/kinds.hpp"

namespace tandem {

Writes add_node(const EntityId& id, std::string_view type, Point at);

/// Hangs a node among its new siblings by where it is from left to right. If the parent takes only one child, the
/// one that it has goes loose. Refuses with the reason if the node cannot hang there.
Result<Writes> connect(const Document& document, const EntityId& node, const EntityId& parent);

/// The same for a node that the document does not have yet, and that is to be at this point.
Result<Writes> connect_new(const Document& document, const EntityId& node, Point at, const EntityId& parent);

/// Puts a node on the wire above `child`: it takes the child's place, and the child hangs under it.
Result<Writes> insert_above(const Document& document, const EntityId& node, const EntityId& child, Point at);

/// Moves nodes or groups on the canvas. A node that passes a sibling changes places with it.
Writes move_to(const Document& document, const std::map<EntityId, Point>& positions);

Result<Writes> add_variable(const Document& document, std::string_view name, Value value);

/// Also rewrites every parameter that names the variable.
Result<Writes> rename_variable(const Document& document, std::string_view from, std::string_view to);

Result<Writes> add_tree(const Document& document, std::string_view name);

}  // namespace tandem
