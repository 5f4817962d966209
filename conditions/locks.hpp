#pragma once

#include <map>
#include <optional>
#include <span>

#include "tasks/document/document.hpp"

namespace tandem {

/// The holder of each locked node or object. A lock covers all that is under it, in every branch that has it.
using Locks = std::map<EntityId, Author>;

/// A locked node and its holder.
struct Lock {
  EntityId node;
  Author holder = nobody;
};

/// Another author's lock on this node or above it.
std::optional<Lock> lock_over(const Locks& locks, const Document& document, Author author, const EntityId& node);

/// Another author's lock that these writes run into: they change a node that it covers, hang one there, or delete or
/// retype the locked node's parent, which could set it loose.
std::optional<Lock> lock_against(const Locks& locks, const Document& document, Author author,
                                 std::span<const Write> writes);

/// Another author's lock that a lock on this node would overlap, from above or below.
std::optional<Lock> lock_overlapping(const Locks& locks, const Document& document, Author author, const EntityId& node);

}  // namespace tandem
