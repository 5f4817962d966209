#pragma once

#include <cstdint>
#include <set>
#include <utility>

#include "tasks/document/document.hpp"

namespace tandem {

/// Of my document and a partner's.
using Revisions = std::pair<std::uint64_t, std::uint64_t>;

/// The entities of either whose `revision_of` has risen in either since then.
inline std::set<EntityId> changed_since(const Revisions& before, const Document& mine, const Document& theirs) {
  std::set<EntityId> changed;
  const auto note = [&](const Document& side, std::uint64_t revision, const Document& other) {
    if (side.revision() == revision) return;
    for (const auto& [id, entity] : side.entities()) {
      if (entity.revision > revision) changed.insert(id);
    }
    if (side.revision_of({}) <= revision) return;
    for (const auto& [id, entity] : other.entities()) {
      if (side.find(id) == nullptr) changed.insert(id);
    }
  };
  note(mine, before.first, theirs);
  note(theirs, before.second, mine);
  return changed;
}

}  // namespace tandem
