#pragma once

// Writes that any craft's gestures are made of. Writes joined with `+` make one transaction; each is computed from the
// document as it is before any of them.

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "support/result.hpp"
#include "tasks/document/document.hpp"

namespace tandem {

Writes operator+(Writes first, const Writes& second);

Writes set_field(const EntityId& id, std::string field, Value value);

/// Hangs a node under a parent, before the child that is now at `index` among the others.
Writes connect_at(const Document& document, const EntityId& node, const EntityId& parent, std::size_t index);

Writes disconnect(const EntityId& node);

/// Deletes these entities alone; children that are not among them go loose.
Writes remove(std::span<const EntityId> ids);

/// Refuses a name that is taken or is not letters, digits and underscores.
Result<Writes> add_named(const Document& document, Kind kind, std::string_view name);

/// A node's siblings, if it hung under this parent.
std::vector<EntityId> other_children(const Document& document, const EntityId& parent, const EntityId& node);
const std::string& key_of(const Document& document, const EntityId& node);

}  // namespace tandem
