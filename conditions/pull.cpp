#include "conditions/pull.hpp"

#include <algorithm>

#include "tasks/document/kinds.hpp"
#include "tasks/document/writes.hpp"

namespace tandem {
namespace {

bool deleted_in(const Document& document, const EntityId& id) {
  return document.find(id) != nullptr && !document.living(id);
}

bool pullable(const Document& mine, const Document& theirs, const EntityId& id) {
  return theirs.living(id) && !deleted_in(mine, id);
}

void copy_entity(const Document& from, const EntityId& id, Document& to) {
  if (const Entity* entity = from.find(id)) {
    for (const auto& [field, cell] : *entity) to.put(id, field, cell);
  }
}

/// One entity as it would be in mine after the pull, alone with the entities that its errors depend on.
class Rehearsal {
 public:
  Rehearsal(const Document& mine, const Document& theirs, const EntityId& id, const Writes& offered) : id_{id} {
    const auto bring = [&](const EntityId& other) {
      copy_entity(mine.find(other) != nullptr ? mine : theirs, other, stage_);
    };
    const auto bring_named = [&](const std::string& field, const Value& value) {
      std::ranges::for_each(named_by(id, field, value), bring);
    };
    copy_entity(mine, id, stage_);
    if (const Entity* entity = mine.find(id)) {
      for (const auto& [field, cell] : *entity) bring_named(field, cell.value);
    }
    for (const Write& write : offered) {
      bring_named(write.field, write.value);
      if (find_field(id, write.field)->at_creation) copy_into(stage_, {&write, 1});
    }
    for (EntityId above = id; is_scoped(above) && stage_.living(above);) {
      above = stage_.parent(above);
      bring(above);
    }
    errors_ = fields_in_error(stage_, id);
  }

  bool has(const Write& write) const { return stage_.cell(id_, write.field) != nullptr; }

  /// Fills these blanks, unless that puts a field in error that was not.
  bool take(std::span<const Write> writes) {
    copy_into(stage_, writes);
    if (std::ranges::includes(errors_, fields_in_error(stage_, id_))) return true;
    for (const Write& write : writes) stage_.put(id_, write.field, std::nullopt);
    return false;
  }

 private:
  EntityId id_;
  Document stage_;
  std::set<std::string> errors_;
};

/// Whether one value is an error can depend on another, as a value does on the variable that it is for. So they are
/// tried all at once, and then one by one until no more can be added.
Writes without_errors(const Document& mine, const Document& theirs, const EntityId& id, Writes offered) {
  if (std::ranges::none_of(offered, [&](const Write& write) { return may_cause_error(id, write.field, write.value); }))
    return offered;
  Rehearsal rehearsal{mine, theirs, id, offered};
  Writes left = offered;
  std::erase_if(left, [&](const Write& write) { return rehearsal.has(write); });
  if (rehearsal.take(left)) return offered;
  while (std::erase_if(left, [&](const Write& write) { return rehearsal.take({&write, 1}); }) > 0) {
  }
  std::erase_if(offered, [&](const Write& write) { return !rehearsal.has(write); });
  return offered;
}

Writes pull_entities(const Document& mine, const Document& theirs, const std::set<EntityId>& ids) {
  Writes writes;
  std::map<const EntityKind*, std::size_t> arriving;
  for (const EntityId& id : ids) {
    Writes offered = blanks_to_fill(mine, theirs, id);
    if (offered.empty() || !pullable(mine, theirs, id)) continue;
    if (mine.find(id) == nullptr && at_limit(mine, id, arriving[find_kind(id)]++)) continue;
    writes = std::move(writes) + without_errors(mine, theirs, id, std::move(offered));
  }
  return writes;
}

}  // namespace

Writes pull(const Document& mine, const Document& theirs) {
  std::set<EntityId> ids;
  for (const auto& [id, entity] : theirs.entities()) {
    const Entity* have = mine.find(id);
    const auto name = [](const Entity::NamedCell& cell) -> const std::string& { return cell.first; };
    if (have == nullptr || merges(id) || !std::ranges::includes(*have, entity, {}, name, name))
      ids.insert(ids.end(), id);
  }
  return pull_entities(mine, theirs, ids);
}

Writes pull(const Document& mine, const Document& theirs, const std::set<EntityId>& changed) {
  std::set<EntityId> ids = changed;
  for (const EntityId& id : changed) {
    for (const Document* side : {&mine, &theirs}) {
      for (const EntityId& user : dependants(*side, id)) ids.insert(user);
    }
  }
  return pull_entities(mine, theirs, ids);
}

bool adds_to(const Document& mine, const Document& theirs, const EntityId& id, const std::string& field) {
  if (!merges(id)) return false;
  const std::optional<Value> both = merged(mine, {id, field, theirs.read(id, field)});
  return both && *both != mine.read(id, field);
}

Writes blanks_to_fill(const Document& mine, const Document& theirs, const EntityId& id) {
  Writes writes;
  const Entity* entity = theirs.find(id);
  if (entity == nullptr) return writes;
  const Entity* own = mine.find(id);
  for (const auto& [field, cell] : *entity) {
    if (own != nullptr && own->find(field) != nullptr && !adds_to(mine, theirs, id, field)) continue;
    const FieldSpec* spec = find_field(id, field);
    if (spec != nullptr && (spec->at_creation || cell.value != spec->blank)) {
      writes.push_back({id, field, cell.value, cell.stamp});
    }
  }
  return writes;
}

}  // namespace tandem
