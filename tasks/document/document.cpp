#include "tasks/document/document.hpp"

#include <algorithm>

#include "tasks/document/kinds.hpp"

namespace tandem {

EntityTable::EntityTable(const EntityTable& other) : in_order_{other.in_order_} {
  by_id_.reserve(in_order_.size());
  for (auto& [id, entity] : in_order_) by_id_.emplace(id.text, &entity);
}

const Entity* EntityTable::find(const EntityId& id) const {
  const auto found = by_id_.find(id.text);
  return found == by_id_.end() ? nullptr : found->second;
}

Entity* EntityTable::find(const EntityId& id) {
  const auto found = by_id_.find(id.text);
  return found == by_id_.end() ? nullptr : found->second;
}

Entity& EntityTable::operator[](const EntityId& id) {
  if (Entity* found = find(id)) return *found;
  auto& [key, entity] = *in_order_.try_emplace(id).first;
  by_id_.emplace(key.text, &entity);
  return entity;
}

void EntityTable::erase(const EntityId& id) {
  by_id_.erase(id.text);
  in_order_.erase(id);
}

const Cell* Document::cell(const EntityId& id, std::string_view field) const {
  const Entity* entity = find(id);
  return entity == nullptr ? nullptr : entity->find(field);
}

const Value& Document::read(const EntityId& id, std::string_view field) const {
  const Cell* written = cell(id, field);
  return written != nullptr ? written->value : blank_value(id, field);
}

bool Document::living(const EntityId& id) const { return !get<bool>(id, field::deleted); }

std::vector<EntityId> Document::all(Kind kind) const {
  std::vector<EntityId> ids;
  for (auto at = entities().lower_bound(EntityId::named(kind, "")); at != entities().end() && at->first.is(kind);
       ++at) {
    if (living(at->first)) ids.push_back(at->first);
  }
  return ids;
}

std::size_t Document::count(Kind kind) const {
  const auto found = counts_.find(kind);
  return found == counts_.end() ? 0 : found->second;
}

std::vector<EntityId> Document::children(const EntityId& parent) const {
  std::vector<EntityId> ids;
  if (const auto found = children_.find(parent); found != children_.end()) {
    ids.reserve(found->second.size());
    for (const auto& [key, id] : found->second) ids.push_back(id);
  }
  return ids;
}

std::size_t Document::child_count(const EntityId& parent) const {
  const auto found = children_.find(parent);
  return found == children_.end() ? 0 : found->second.size();
}

std::vector<EntityId> Document::users(const EntityId& id) const {
  std::vector<EntityId> ids;
  if (const auto found = users_.find(id); found != users_.end()) {
    for (const EntityId& user : found->second) {
      if ((ids.empty() || ids.back() != user) && living(user)) ids.push_back(user);
    }
  }
  return ids;
}

void Document::put(const EntityId& id, const std::string& field, std::optional<Cell> cell) {
  const bool standing = field == field::deleted || field == field::place;
  Entity& entity = entities_[id];
  const auto index = [&](bool present) {
    standing ? index_standing(id, entity, present) : index_uses(id, entity, field, present);
  };
  entity.revision = ++revision_;
  index(false);
  entity.put(field, std::move(cell));
  index(true);
  if (const auto named = users_.find(id); named != users_.end()) {
    for (const EntityId& user : named->second) touch(user);
  }
  if (entity.empty()) {
    entities_.erase(id);
    last_erasure_ = revision_;
  }
}

void Document::share_cells_with(const Document& other) {
  for (const auto& [id, theirs] : other.entities()) {
    if (Entity* mine = entities_.find(id)) mine->share_cells_with(theirs);
  }
}

std::uint64_t Document::revision_of(const EntityId& id) const {
  const Entity* entity = find(id);
  return entity == nullptr ? last_erasure_ : entity->revision;
}

void Document::touch(const EntityId& id) {
  if (Entity* entity = entities_.find(id)) entity->revision = revision_;
}

void Document::index_standing(const EntityId& id, const Entity& entity, bool present) {
  const Cell* deleted = entity.find(field::deleted);
  if (deleted == nullptr || std::get<bool>(deleted->value)) return;
  std::size_t& count = counts_[static_cast<Kind>(id.text[0])];
  present ? ++count : --count;
  const Cell* placed = entity.find(field::place);
  if (placed == nullptr) return;
  const auto& place = std::get<Place>(placed->value);
  if (place.loose()) return;
  touch(place.parent);
  auto& siblings = children_[place.parent];
  if (present) {
    siblings.emplace(place.key, id);
  } else {
    siblings.erase({place.key, id});
  }
}

void Document::index_uses(const EntityId& id, const Entity& entity, std::string_view field, bool present) {
  const FieldSpec* spec = find_field(id, field);
  const Cell* written =
      spec != nullptr && (spec->names != nullptr || spec->shape == Shape::reference) ? entity.find(field) : nullptr;
  if (written == nullptr) return;
  for (const EntityId& named : named_by(id, field, written->value)) {
    auto& users = users_[named];
    if (present) {
      users.insert(id);
    } else {
      users.erase(users.find(id));
    }
  }
}

std::vector<EntityId> subtree(const Document& document, const EntityId& node) {
  std::vector<EntityId> nodes;
  std::vector<EntityId> waiting{node};
  while (!waiting.empty()) {
    nodes.push_back(std::move(waiting.back()));
    waiting.pop_back();
    const auto children = document.children(nodes.back());
    waiting.insert(waiting.end(), children.rbegin(), children.rend());
  }
  return nodes;
}

std::vector<EntityId> in_order_made(const Document& document, Kind kind) {
  auto ids = document.all(kind);
  std::ranges::stable_sort(ids, {}, [](const EntityId& id) { return id.text.size(); });  // "1.9" before "1.10"
  return ids;
}

std::vector<EntityId> loose(const Document& document, Kind kind) {
  auto nodes = in_order_made(document, kind);
  std::erase_if(nodes, [&](const EntityId& node) { return !document.parent(node).empty(); });
  return nodes;
}

Writes contents(const Document& document) {
  Writes cells;
  for (const auto& [id, entity] : document.entities()) {
    for (const auto& [field, cell] : entity) cells.push_back({id, field, cell.value, cell.stamp});
  }
  return cells;
}

void copy_into(Document& document, std::span<const Write> cells) {
  for (const Write& cell : cells) document.put(cell.entity, cell.field, Cell{cell.value, cell.stamp.value_or(Stamp{})});
}

}  // namespace tandem
