#include "tasks/document/writes.hpp"

#include <algorithm>
#include <utility>

#include "support/translation.hpp"
#include "tasks/document/kinds.hpp"
#include "tasks/document/order_key.hpp"

namespace tandem {

Writes operator+(Writes first, const Writes& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Writes set_field(const EntityId& id, std::string field, Value value) {
  return {{id, std::move(field), std::move(value)}};
}

Writes connect_at(const Document& document, const EntityId& node, const EntityId& parent, std::size_t index) {
  const auto others = other_children(document, parent, node);
  index = std::min(index, others.size());
  const std::string low = index > 0 ? key_of(document, others[index - 1]) : "";
  const std::string high = index < others.size() ? key_of(document, others[index]) : "";
  return set_field(node, field::place, Place{parent, key_between(low, high, node)});
}

Writes disconnect(const EntityId& node) { return set_field(node, field::place, Place{}); }

Writes remove(std::span<const EntityId> ids) {
  Writes writes;
  for (const EntityId& id : ids) writes.push_back({id, field::deleted, true});
  return writes;
}

Result<Writes> add_named(const Document& document, Kind kind, std::string_view name) {
  const EntityId id = EntityId::named(kind, name);
  const std::string noun = tr(find_kind(id)->noun);
  // Translators: {} is a kind of thing, such as "variable" or "tree".
  if (!valid_name(name)) return Refusal{tr("A {}'s name is 1 to 64 letters, digits and underscores.", noun)};
  // Translators: A kind of thing, such as "variable", and then a name.
  if (document.living(id)) return Refusal{tr("There is already a {} called {}.", noun, name)};
  return set_field(id, field::deleted, false);
}

std::vector<EntityId> other_children(const Document& document, const EntityId& parent, const EntityId& node) {
  auto others = document.children(parent);
  std::erase(others, node);
  return others;
}

const std::string& key_of(const Document& document, const EntityId& node) {
  return document.get<Place>(node, field::place).key;
}

}  // namespace tandem
