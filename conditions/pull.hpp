#pragma once

#include <set>

#include "tasks/document/document.hpp"

namespace tandem {

/// The writes that fill my blanks from their published state. It skips entities deleted on either side, what a
/// blank reads as anyway, values that would be errors in mine, and what is past a limit.
Writes pull(const Document& mine, const Document& theirs);

/// The same writes, at the cost of what changed: nothing was left to pull before these entities changed, on either
/// side.
Writes pull(const Document& mine, const Document& theirs, const std::set<EntityId>& changed);

/// Their cells of one entity that are blank in mine, with their stamps, less those that say what a blank says anyway.
Writes blanks_to_fill(const Document& mine, const Document& theirs, const EntityId& id);

}  // namespace tandem
