// A graph with no cycle, for any craft. Its arcs are entities with two references, which are given at creation.
#pragma once

#include <set>
#include <span>
#include <vector>

#include "tasks/document/document.hpp"

namespace tandem {

namespace field {
constexpr auto from = "from";
constexpr auto to = "to";
}  // namespace field

struct Ends {
  EntityId from;
  EntityId to;
  auto operator<=>(const Ends&) const = default;
};

Ends ends_of(const Document& document, const EntityId& arc);

/// The living arcs of this kind that leave an entity, and those that reach it.
std::vector<EntityId> arcs_from(const Document& document, Kind arcs, const EntityId& id);
std::vector<EntityId> arcs_to(const Document& document, Kind arcs, const EntityId& id);

/// The entity, and all that arcs lead to from it. An arc counts even if one of its ends is deleted, so that bringing
/// that back can make no cycle.
std::set<EntityId> downstream(const Document& document, Kind arcs, const EntityId& id);

/// The `mend` of a kind of arc. It takes the new arcs in turn, and deletes each that would close a cycle.
Writes without_cycles(const Document& document, std::span<const EntityId> written);

}  // namespace tandem
