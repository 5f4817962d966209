#include "tasks/document/rights.hpp"

#include <algorithm>
#include <bit>

#include "tasks/document/kinds.hpp"

namespace tandem {

Rights Rights::of(std::initializer_list<Right> rights) {
  const std::span<const Right> declared = declared_rights();
  Rights set;
  for (const Right& right : rights)
    set.bits |= 1U << static_cast<unsigned>(std::ranges::find(declared, right.name, &Right::name) - declared.begin());
  return set;
}

const Right* Rights::first() const {
  return bits == 0 ? nullptr : &declared_rights()[static_cast<std::size_t>(std::countr_zero(bits))];
}

Rights rights_over(const Document& document, const EntityId& id) {
  const EntityKind& kind = *find_kind(id);
  if (kind.rights != nullptr) return kind.rights(document, id);
  return kind.right ? Rights::of({*kind.right}) : Rights{};
}

}  // namespace tandem
