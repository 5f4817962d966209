#include "conditions/rights.hpp"

#include <fmt/format.h>

#include "tasks/document/kinds.hpp"
#include "tasks/scene/objects.hpp"
#include "tasks/tree/stubs.hpp"

namespace tandem {
namespace {

Rights rights_to_write(const Document& document, const Write& write) {
  if (write.field == field::rank)
    return Rights::of({Right::board}) |
           (document.living(write.entity) ? Rights{} : rights_over(document, write.entity));
  if (write.field == field::status) return Rights::of({Right::board, Right::implementations});
  return rights_over(document, write.entity);
}

Refusal lacking(Rights needed) {
  constexpr std::array parts{
      "the trees", "the implementations of stubs", "the variables", "the stubs", "the feature board", "the scene",
      "the notes"};  // By Right.
  for (std::size_t index = 0; index < parts.size(); ++index) {
    if (needed.has(static_cast<Right>(index)))
      return Refusal{fmt::format("In this task, you may not change {}.", parts.at(index))};
  }
  return Refusal{"The ground cannot be changed."};
}

}  // namespace

Rights Rights::of(std::initializer_list<Right> rights) {
  Rights set;
  for (const Right right : rights) set.bits |= 1U << static_cast<unsigned>(right);
  return set;
}

Rights rights_offered(const Features& features, const Document& document) {
  const auto when = [](bool on, std::initializer_list<Right> rights) { return on ? Rights::of(rights) : Rights{}; };
  if (has_scene(document)) return Rights::of({Right::scene}) | when(features.notes, {Right::notes});
  return Rights::of({Right::trees, Right::variables}) | when(features.stubs, {Right::stubs, Right::implementations}) |
         when(features.board, {Right::board});
}

Rights rights_over(const Document& document, const EntityId& id) {
  switch (find_kind(id)->kind) {
    case Kind::variable: return Rights::of({Right::variables});
    case Kind::stub: return Rights::of({Right::stubs});
    case Kind::object: return Rights::of({Right::scene});
    case Kind::note: return Rights::of({Right::notes});
    case Kind::ground: return {};
    case Kind::node:
    case Kind::tree:
    case Kind::group: break;
  }
  const EntityId tree = tree_of(document, id);
  if (tree.empty()) return Rights::of({Right::trees, Right::implementations});
  return Rights::of({implements_stub(document, tree) ? Right::implementations : Right::trees});
}

std::optional<Refusal> beyond_rights(Rights rights, const Document& document, std::span<const Write> writes) {
  // This spares most edits the climb to their tree's root.
  const bool any_tree =
      rights.has(Right::trees) && (rights.has(Right::implementations) || document.count(Kind::stub) == 0);
  for (const Write& write : writes) {
    if (find_field(write.entity, write.field)->personal) continue;
    if (any_tree && write.entity.is(Kind::node) && write.field != field::rank) continue;
    if (const Rights needed = rights_to_write(document, write); !rights.overlap(needed)) return lacking(needed);
    // Bringing a node back also hangs it where it was.
    const auto* place =
        std::get_if<Place>(write.field == field::deleted ? &document.read(write.entity, field::place) : &write.value);
    if (place == nullptr || place->loose()) continue;
    if (const Rights needed = rights_over(document, place->parent); !rights.overlap(needed)) return lacking(needed);
  }
  return std::nullopt;
}

}  // namespace tandem
