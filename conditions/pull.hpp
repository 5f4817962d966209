#pragma once

#include <set>

#include "tasks/document/document.hpp"

namespace tandem {

/// The writes that fill my blanks from their published state, and add to my values that merge. It skips entities
/// deleted on either side, what a blank reads as anyway, values that would be errors in a blank of mine, and what is
/// past a limit.
Writes pull(const Document& mine, const Document& theirs);

/// The same writes, at the cost of what changed: nothing was left to pull before these entities changed, on either
/// side.
Writes pull(const Document& mine, const Document& theirs, const std::set<EntityId>& changed);

/// Whether the field merges, and their value has something that mine lacks.
bool adds_to(const Document& mine, const Document& theirs, const EntityId& id, const std::string& field);

/// Their cells of one entity that are blank in mine or add to mine, with their stamps, less those that say what a blank
/// says anyway.
Writes blanks_to_fill(const Document& mine, const Document& theirs, const EntityId& id);

}  // namespace tandem
