#pragma once

// The writes of each gesture. Writes joined with `+` make one transaction; each is computed from the document as
// it is before any of them.

#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <string_view>

#include "support/result.hpp"
#include "tasks/document/document.hpp"

namespace tandem {

Writes operator+(Writes first, const Writes& second);

Writes set_field(const EntityId& id, std::string field, Value value);

Writes add_node(const EntityId& id, std::string_view type, Point at);

/// Hangs a node under a node or tree, before the child that is now at `index` among the others.
Writes connect_at(const Document& document, const EntityId& node, const EntityId& parent, std::size_t index);

/// Hangs a node among its new siblings by where it is from left to right. If the parent takes only one child, the
/// one that it has goes loose. Refuses with the reason if the node cannot hang there.
Result<Writes> connect(const Document& document, const EntityId& node, const EntityId& parent);

/// Puts a node on the wire above `child`: it takes the child's place, and the child hangs under it.
Result<Writes> insert_above(const Document& document, const EntityId& node, const EntityId& child, Point at);

Writes disconnect(const EntityId& node);

/// Moves nodes or groups on the canvas. A node that passes a sibling changes places with it.
Writes move_to(const Document& document, const std::map<EntityId, Point>& positions);

/// Deletes these entities alone; children that are not among them go loose.
Writes remove(std::span<const EntityId> ids);

/// Refuses a name that is taken or is not letters, digits and underscores.
Result<Writes> add_named(const Document& document, Kind kind, std::string_view name);
Result<Writes> add_variable(const Document& document, std::string_view name, Value value);

/// Also rewrites every parameter that names the variable.
Result<Writes> rename_variable(const Document& document, std::string_view from, std::string_view to);

Result<Writes> add_tree(const Document& document, std::string_view name);

}  // namespace tandem
