#include "tasks/document/apply.hpp"

#include <algorithm>
#include <ranges>

#include "support/translation.hpp"
#include "tasks/document/kinds.hpp"
#include "tasks/document/wording.hpp"

namespace tandem {
namespace {

std::optional<Cell> copy_of(const Cell* cell) { return cell != nullptr ? std::optional{*cell} : std::nullopt; }

bool same(const std::optional<Cell>& one, const Cell* other) { return other != nullptr ? one == *other : !one; }

/// Writes cells and remembers what each held at first, so as to give the net changes.
class Journal {
 public:
  explicit Journal(Document& document) : document_{document} {}

  const Document& document() const { return document_; }

  /// A cell that comes back to its first value gets its first stamp back too.
  void put(const EntityId& id, const std::string& field, std::optional<Cell> cell) {
    const auto [noted, fresh] = before_[id].try_emplace(field);
    std::optional<Cell>& first = noted->second;
    if (fresh) first = copy_of(document_.cell(id, field));
    if (cell && first && cell->value == first->value) cell->stamp = first->stamp;
    document_.put(id, field, std::move(cell));
  }

  /// Of a cell that has been put.
  const std::optional<Cell>& before(const EntityId& id, const std::string& field) const {
    return before_.at(id).at(field);
  }

  /// The entities in which either field has changed, in id order.
  std::vector<EntityId> changed_in(std::string_view one, std::string_view other) const {
    std::vector<EntityId> ids;
    for (const auto& entity : before_) {
      const auto changed = [&](std::string_view field) {
        const auto first = entity.second.find(field);
        return first != entity.second.end() && !same(first->second, document_.cell(entity.first, field));
      };
      if (changed(one) || changed(other)) ids.push_back(entity.first);
    }
    return ids;
  }

  /// The living ones that have been written and whose kinds mend themselves, in id order.
  std::map<Kind, std::vector<EntityId>> to_mend() const {
    std::map<Kind, std::vector<EntityId>> ids;
    for (const auto& [id, cells] : before_) {
      const EntityKind* kind = find_kind(id);
      if (kind != nullptr && kind->mend != nullptr && document_.living(id)) ids[kind->kind].push_back(id);
    }
    return ids;
  }

  Changes changes() && {
    Changes changes;
    for (auto& [id, cells] : before_) {
      const Entity* entity = document_.find(id);
      for (auto& [field, first] : cells) {
        const Cell* now = entity != nullptr ? entity->find(field) : nullptr;
        if (now != nullptr && first != *now) changes.push_back({id, field, std::move(first), *now});
      }
    }
    return changes;
  }

 private:
  Document& document_;
  std::map<EntityId, std::map<std::string, std::optional<Cell>, std::less<>>> before_;
};

struct Placing {
  EntityId node;
  Cell place;
};

void write_cells(Journal& journal, std::span<const Write> writes, const Stamp& stamp) {
  const std::set<EntityId> created = created_by(journal.document(), writes);
  for (const Write& write : writes) {
    if (journal.document().find(write.entity) != nullptr || created.contains(write.entity)) {
      Value value = merged(journal.document(), write).value_or(write.value);
      journal.put(write.entity, write.field, Cell{std::move(value), write.stamp.value_or(stamp)});
    }
  }
}

/// Takes the living nodes that were undeleted or placed off their parents, and returns the places that they want.
std::vector<Placing> detach(Journal& journal) {
  std::vector<Placing> wanted;
  for (const EntityId& id : journal.changed_in(field::deleted, field::place)) {
    const Cell* place = journal.document().cell(id, field::place);
    if (place == nullptr || !journal.document().living(id)) continue;
    wanted.push_back({id, *place});
    journal.put(id, field::place, std::nullopt);
  }
  return wanted;
}

bool attach(Journal& journal, const EntityId& node, const Cell& cell) {
  const auto& place = std::get<Place>(cell.value);
  if (!place.loose() && blocker(journal.document(), node, place.parent) != Blocker::none) return false;
  journal.put(node, field::place, cell);
  return true;
}

void attach_all(Journal& journal, const std::vector<Placing>& wanted) {
  std::vector<const Placing*> refused;
  for (const Placing& placing : wanted) {
    if (!attach(journal, placing.node, placing.place)) refused.push_back(&placing);
  }
  for (const Placing* placing : refused) {
    const auto had = journal.before(placing->node, field::place);
    if (had && attach(journal, placing->node, *had)) continue;
    // The refused write's stamp, so that the conflict that follows is in the name of whoever placed the node.
    journal.put(placing->node, field::place, Cell{Place{}, placing->place.stamp});
  }
}

void shed_children(Journal& journal, const Stamp& stamp) {
  for (const EntityId& id : journal.changed_in(field::deleted, field::type)) {
    const std::size_t limit = room(journal.document(), id);
    if (journal.document().child_count(id) <= limit) continue;
    for (auto children = journal.document().children(id); children.size() > limit; children.pop_back()) {
      journal.put(children.back(), field::place, Cell{Place{}, stamp});
    }
  }
}

void mend_all(Journal& journal, const Stamp& stamp) {
  for (const auto& [kind, ids] : journal.to_mend())
    write_cells(journal, find_kind(ids.front())->mend(journal.document(), ids), stamp);
}

bool taller_than(const Document& document, const EntityId& node, std::size_t levels) {
  return levels == 0 || std::ranges::any_of(document.children(node), [&](const EntityId& child) {
           return taller_than(document, child, levels - 1);
         });
}

}  // namespace

Changes apply(Document& document, std::span<const Write> writes, const Stamp& stamp) {
  Journal journal{document};
  write_cells(journal, writes, stamp);
  attach_all(journal, detach(journal));
  shed_children(journal, stamp);
  mend_all(journal, stamp);
  return std::move(journal).changes();
}

void roll_back(Document& document, std::span<const Change> changes) {
  for (const Change& change : std::views::reverse(changes)) document.put(change.entity, change.field, change.before);
}

Blocker blocker(const Document& document, const EntityId& node, const EntityId& parent) {
  if (!document.living(parent)) return Blocker::parent_gone;
  const std::size_t limit = room(document, parent);
  if (limit == 0 || !is_any_of(node, find_kind(parent)->holds)) return Blocker::childless;
  std::size_t depth = 0;
  for (const EntityId* above = &parent; nests(*above) && document.living(*above); above = &document.parent(*above)) {
    if (*above == node) return Blocker::cycle;
    ++depth;
  }
  if (depth >= max_depth || taller_than(document, node, max_depth - depth)) return Blocker::too_deep;
  const bool there = document.living(node) && document.parent(node) == parent;
  return !there && document.child_count(parent) >= limit ? Blocker::full : Blocker::none;
}

std::optional<Refusal> obstacle(const Document& document, const EntityId& node, const EntityId& parent) {
  const std::string name = title(document, parent);
  switch (blocker(document, node, parent)) {
    case Blocker::none: break;
    case Blocker::parent_gone:
      return Refusal{document.find(parent) != nullptr ? tr("{} has been deleted.", name)
                                                      : tr("Its parent is not in your work.")};
    case Blocker::childless: return Refusal{tr("{} takes no children.", name)};
    case Blocker::cycle: return Refusal{tr("{} cannot hang under itself or what is below it.", title(document, node))};
    case Blocker::too_deep: return Refusal{tr("Things may be nested at most {} deep.", max_depth)};
    case Blocker::full: {
      const EntityKind& kind = *find_kind(parent);
      const std::string holder = label(document, document.children(parent).back());
      // Translators: A kind of thing, such as "tree", and then the node that is its root.
      return Refusal{kind.has_root ? tr("The {} already has a root, {}.", tr(kind.noun), holder)
                                   : tr("{} is full: {} is in the way.", name, holder)};
    }
  }
  return std::nullopt;
}

}  // namespace tandem
