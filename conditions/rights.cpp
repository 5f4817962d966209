#include "conditions/rights.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <utility>

#include "support/translation.hpp"
#include "tasks/craft.hpp"

namespace tandem {
namespace {

Refusal lacking(Rights needed, const EntityId& id) {
  if (const Right* right = needed.first()) return Refusal{tr("In this task, you may not change {}.", tr(right->part))};
  return Refusal{tr("The {} cannot be changed.", tr(find_kind(id)->noun))};
}

}  // namespace

Rights rights_offered(const Features& features, const Document& document) {
  Rights offered;
  for (const Right& right : craft_of(document).rights) {
    const auto switches_it_on = [&](const auto& one) { return one.first == right.feature && features.*one.second; };
    if (right.feature.empty() || std::ranges::any_of(feature_switches, switches_it_on))
      offered = offered | Rights::of({right});
  }
  return offered;
}

std::optional<Refusal> beyond_rights(Rights rights, const Document& document, std::span<const Write> writes) {
  std::set<std::pair<EntityId, std::string>> entailed;
  for (const Write& write : craft_of(document).entailed(document, writes)) entailed.emplace(write.entity, write.field);
  for (const Write& write : writes) {
    if (!entailed.empty() && entailed.contains({write.entity, write.field})) continue;
    const FieldSpec& spec = *find_field(write.entity, write.field);
    const auto all_covered = find_kind(write.entity)->all_covered;
    if (spec.personal || (spec.rights == nullptr && all_covered != nullptr && all_covered(rights, document))) continue;
    const Rights to_write = (spec.rights != nullptr ? spec.rights : rights_over)(document, write.entity);
    if (!rights.overlap(to_write)) return lacking(to_write, write.entity);
    // Bringing a node back also hangs it where it was.
    const auto* place =
        std::get_if<Place>(write.field == field::deleted ? &document.read(write.entity, field::place) : &write.value);
    if (place == nullptr || place->loose()) continue;
    if (const Rights to_hang = rights_over(document, place->parent); !rights.overlap(to_hang))
      return lacking(to_hang, place->parent);
  }
  return std::nullopt;
}

}  // namespace tandem
