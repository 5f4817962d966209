#include <algorithm>

#include "tasks/document/wording.hpp"
#include "tasks/tree/edits.hpp"
#include "tasks/tree/near_misses/slips.hpp"
#include "tasks/tree/settings.hpp"

namespace tandem {
namespace {

Writes in_place_of(const Document& document, const EntityId& node, const EntityId& other) {
  return set_field(node, field::place, document.read(other, field::place));
}

/// A node of the new type keeps the settings that both types have, and takes the first target if it had none.
/// Empty if it would still be unfinished, which is the same as being removed.
std::optional<Writes> retyped(const Document& document, const EntityId& node, const NodeType& type,
                              const arena::Level& level) {
  const Settings had{document, node};
  Writes writes = set_field(node, field::type, type.id);
  for (const Port& port : type.ports) {
    const Port* old = find_port(had.ports(), port.id);
    Value value = old != nullptr && had.value(port.id) != old->initial ? had.value(port.id) : port.initial;
    if (port.type == PortType::target && unfinished(port, value)) value = targets_in(level).front();
    if (unfinished(port, value)) return std::nullopt;
    writes.push_back({node, field::parameter(type.id, port.id), std::move(value)});
  }
  return writes;
}

void add_other_types(const Document& document, const EntityId& node, const arena::Level& level, NearMisses& slips) {
  const NodeType& own = type_of(document, node);
  for (const NodeType& type : node_types()) {
    if (&type == &own || type.family != own.family || type.max_children < document.child_count(node)) continue;
    if (std::optional<Writes> writes = retyped(document, node, type, level))
      slips.push_back({"changed to", type.name, std::move(*writes)});
  }
}

/// In a chain of "if A, else if B, else C", puts B first.
void add_swapped_priority(const Document& document, const EntityId& node, NearMisses& slips) {
  const auto has_else = [&](const EntityId& id) {
    return !type_of(document, id).child_labels.empty() && document.child_count(id) == 2;
  };
  if (!has_else(node)) return;
  const EntityId next = document.children(node).back();
  if (!has_else(next)) return;
  const EntityId last = document.children(next).back();
  slips.push_back(
      {"tested after", label(document, next),
       in_place_of(document, next, node) + in_place_of(document, node, last) + in_place_of(document, last, next)});
}

}  // namespace

NearMisses shape_slips(const Document& document, const EntityId& node, const arena::Level& level) {
  NearMisses slips{{.change = "removed", .writes = disconnect(node)}};
  if (type_of(document, node).max_children != any_number) {
    for (const EntityId& child : document.children(node))
      slips.push_back(
          {"replaced by its child", label(document, child), disconnect(node) + in_place_of(document, child, node)});
  }
  const std::vector<EntityId> siblings = document.children(document.parent(node));
  if (const auto next = std::next(std::ranges::find(siblings, node)); next != siblings.end()) {
    slips.push_back({"swapped with", label(document, *next),
                     in_place_of(document, node, *next) + in_place_of(document, *next, node)});
  }
  add_swapped_priority(document, node, slips);
  add_other_types(document, node, level, slips);
  return slips;
}

}  // namespace tandem
