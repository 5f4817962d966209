#include "conditions/branch.hpp"

#include "tasks/document/apply.hpp"
#include "tasks/document/kinds.hpp"

namespace tandem {

Branch::Branch(Document start, bool gated) : gated_{gated}, head_{std::move(start)} {
  for (const auto& [id, entity] : head_.entities()) check(id);
  if (held_back()) hold_back_at(anchors_of(head_));
}

void Branch::hold_back_at(Document published) {
  published_ = std::move(published);
  for (const Write& cell : contents(head_)) unpublished_.emplace(cell.entity, cell.field);
}

Branch::Outcome Branch::apply(std::span<const Write> writes, const Stamp& stamp) {
  Changes changes = tandem::apply(head_, writes, stamp);
  std::set<EntityId> affected;
  for (const Change& change : changes) {
    const bool remade = change.field == field::type || change.field == field::deleted;
    if (remade || errors_.contains(change.entity) || may_cause_error(change.entity, change.field, change.after.value))
      affected.insert(change.entity);
    for (const EntityId& user : dependants(head_, change.entity)) affected.insert(user);
  }
  for (const EntityId& id : affected) check(id);
  Writes published = publish(changes);
  return {.changes = std::move(changes), .published = std::move(published)};
}

void Branch::check(const EntityId& id) {
  if (gated_ && has_error(head_, id)) {
    errors_.insert(id);
  } else {
    errors_.erase(id);
  }
}

Writes Branch::publish(const Changes& changes) {
  Writes cells;
  if (!published_ && !held_back()) {
    cells.reserve(changes.size());
    for (const auto& [id, field, before, after] : changes) cells.push_back({id, field, after.value, after.stamp});
    return cells;
  }
  if (!published_) roll_back(published_.emplace(head_), changes);
  for (const Change& change : changes) unpublished_.emplace(change.entity, change.field);
  if (held_back()) return cells;
  for (const auto& [id, field] : std::exchange(unpublished_, {})) {
    const Cell& cell = *head_.cell(id, field);
    const Cell* shown = published_->cell(id, field);
    if (shown == nullptr || *shown != cell) cells.push_back({id, field, cell.value, cell.stamp});
  }
  copy_into(*published_, cells);
  return cells;
}

}  // namespace tandem
