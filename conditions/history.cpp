#include "conditions/history.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "tasks/document/apply.hpp"
#include "tasks/document/kinds.hpp"
#include "tasks/document/writes.hpp"

namespace tandem {
namespace {

/// Writing a default over a blank shows nothing. Nor does making something that its kind at once mends away.
bool shows(const Changes& changes) {
  std::set<EntityId> stillborn;
  for (const Change& change : changes) {
    if (change.field == field::deleted && !change.before && !makes(change)) stillborn.insert(change.entity);
  }
  return std::ranges::any_of(changes, [&](const Change& change) {
    return !stillborn.contains(change.entity) &&
           (change.before || change.after.value != blank_value(change.entity, change.field));
  });
}

/// The writes that take cells back to what they read as before. None is a blank, which a pull would fill again;
/// and what was created is only deleted, so that it can come back whole.
Writes reverting(const Document& head, const Changes& changes, bool keep_stamps) {
  std::set<EntityId> created;
  for (const Change& change : changes) {
    if (change.field == field::deleted && !change.before) created.insert(change.entity);
  }
  Writes writes;
  for (const Change& change : changes) {
    const auto& [id, field, before, after] = change;
    if (const Lasting* rules = lasting(id)) {
      writes = std::move(writes) + rules->undoing(head, change);
      continue;
    }
    if (created.contains(id) && field != field::deleted) continue;
    Write write{id, field, before ? before->value : blank_value(id, field)};
    if (before && keep_stamps) write.stamp = before->stamp;
    if (write.value == after.value) continue;
    if (const auto& merging = find_field(id, field)->merging)
      write.value = merging->undoing(head.read(id, field), write.value, after.value);
    writes.push_back(std::move(write));
  }
  return writes;
}

bool goes_on_from(const Version& last, const Version& next) {
  const Lasting* rules = lasting(next.changes.front().entity);
  return last.cause == Cause::edit && next.cause == Cause::edit && rules != nullptr && rules->continues != nullptr &&
         rules->continues(last.changes, next.changes);
}

}  // namespace

void History::record(Version version) {
  const Author author = version.stamp.author;
  Stacks& stacks = stacks_[author];
  steps_.push_back({author, stacks, versions_.size()});
  if (version.cause == Cause::undo) stacks.undo = links_[stacks.undo].beneath;
  if (version.cause == Cause::redo) stacks.redo = links_[stacks.redo].beneath;
  if (version.changes.empty()) return;
  const Version& made = versions_.emplace_back(std::move(version));
  std::size_t& top = made.cause == Cause::undo ? stacks.redo : stacks.undo;
  const bool joins = top != 0 && goes_on_from(versions_[top - 1], made);
  links_.push_back(joins ? Link{.beneath = links_[top].beneath, .joined = top} : Link{.beneath = top});
  if (made.cause == Cause::pull && lasting(made.changes.front().entity) != nullptr) return;
  if (!shows(made.changes)) return;  // Undoing it would seem to do nothing.
  top = versions_.size();
  if (made.cause != Cause::undo && made.cause != Cause::redo) stacks.redo = 0;
}

void History::unrecord() {
  if (steps_.empty()) return;
  const Step& step = steps_.back();
  stacks_[step.author] = step.stacks;
  versions_.resize(step.version_count);
  links_.resize(step.version_count + 1);
  steps_.pop_back();
}

History::Stacks History::stacks_of(Author author) const {
  const auto found = stacks_.find(author);
  return author != nobody && found != stacks_.end() ? found->second : Stacks{};
}

std::optional<Writes> History::revert(const Document& head, std::size_t version) const {
  if (version == 0) return std::nullopt;
  Changes holding;
  for (; version != 0; version = links_[version].joined)
    std::ranges::copy(versions_[version - 1].changes, std::back_inserter(holding));
  std::erase_if(holding, [&](const Change& change) {
    // A creation stays in the list whatever became of it: its other cells must not be reverted.
    const bool creation = change.field == field::deleted && !change.before;
    const bool stays = creation || find_field(change.entity, change.field)->merging.has_value();
    return !stays && head.read(change.entity, change.field) != change.after.value;
  });
  return reverting(head, holding, false);
}

std::optional<Writes> History::undo(const Document& head, Author author) const {
  return revert(head, stacks_of(author).undo);
}

std::optional<Writes> History::redo(const Document& head, Author author) const {
  return revert(head, stacks_of(author).redo);
}

const Version* History::reverted_by(Cause cause, Author author) const {
  if (cause != Cause::undo && cause != Cause::redo) return nullptr;
  const std::size_t version = cause == Cause::undo ? stacks_of(author).undo : stacks_of(author).redo;
  return version == 0 ? nullptr : &versions_[version - 1];
}

bool History::can_undo(Author author) const { return stacks_of(author).undo != 0; }

bool History::can_redo(Author author) const { return stacks_of(author).redo != 0; }

Document History::at(const Document& head, std::size_t version) const {
  Document then = head;
  for (std::size_t later = versions_.size(); later > version; --later) roll_back(then, versions_[later - 1].changes);
  return then;
}

Writes History::restore(const Document& head, std::size_t version) const {
  Changes since;
  std::set<std::pair<EntityId, std::string>> seen;
  for (std::size_t later = version; later < versions_.size(); ++later) {
    for (const auto& [id, field, before, after] : versions_[later].changes) {
      if (seen.emplace(id, field).second) since.push_back({id, field, before, {head.read(id, field)}});
    }
  }
  return reverting(head, since, true);
}

}  // namespace tandem
