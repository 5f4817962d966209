#include "conditions/locks.hpp"

#include "tasks/document/kinds.hpp"

namespace tandem {

std::optional<Lock> lock_over(const Locks& locks, const Document& document, Author author, const EntityId& node) {
  if (locks.empty()) return std::nullopt;
  for (const EntityId* above = &node; nests(*above); above = &document.parent(*above)) {
    const auto found = locks.find(*above);
    if (found != locks.end() && found->second != author) return Lock{found->first, found->second};
    if (!document.living(*above)) break;  // Only the living are sure to form no cycle.
  }
  return std::nullopt;
}

std::optional<Lock> lock_against(const Locks& locks, const Document& document, Author author,
                                 std::span<const Write> writes) {
  for (const Write& write : writes) {
    if (auto lock = lock_over(locks, document, author, write.entity)) return lock;
    if (const auto* place = std::get_if<Place>(&write.value)) {
      if (auto lock = lock_over(locks, document, author, place->parent)) return lock;
    }
    if (write.field != field::deleted && write.field != field::type) continue;
    for (const auto& [node, holder] : locks) {
      if (holder != author && document.living(node) && document.parent(node) == write.entity) return Lock{node, holder};
    }
  }
  return std::nullopt;
}

std::optional<Lock> lock_overlapping(const Locks& locks, const Document& document, Author author,
                                     const EntityId& node) {
  const Locks wanted{{node, author}};
  for (const auto& [locked, holder] : locks) {
    if (holder != author && lock_over(wanted, document, holder, locked)) return Lock{locked, holder};
  }
  return lock_over(locks, document, author, node);
}

}  // namespace tandem
