#include "tasks/tree/edits.hpp"

#include <algorithm>
#include <iterator>

#include "support/translation.hpp"
#include "tasks/document/apply.hpp"
#include "tasks/document/kinds.hpp"
#include "tasks/document/order_key.hpp"
#include "tasks/document/wording.hpp"
#include "tasks/tree/stubs.hpp"

namespace tandem {
namespace {

double x_of(const Document& document, const EntityId& node) { return document.get<Point>(node, field::at).x; }

struct Sibling {
  EntityId id;
  double old_x = 0;
  double x = 0;
  bool passes = false;  ///< It moved, and has changed sides with another.
};

void mark_passing(std::vector<Sibling>& siblings) {
  std::vector<Sibling*> row;
  row.reserve(siblings.size());
  for (Sibling& sibling : siblings) row.push_back(&sibling);
  std::ranges::stable_sort(row, {}, &Sibling::old_x);
  for (const double direction : {1.0, -1.0}) {
    double furthest = direction * row.front()->x;
    for (Sibling* sibling : row) {
      if (direction * sibling->x < furthest && sibling->x != sibling->old_x) sibling->passes = true;
      furthest = std::max(furthest, direction * sibling->x);
    }
    std::ranges::reverse(row);
  }
}

/// New places for the children that pass a sibling. The rest keep their order even where the canvas disagrees with
/// it, as it may, because positions are each author's own.
Writes reorder(const Document& document, const EntityId& parent, const std::map<EntityId, Point>& positions) {
  std::vector<Sibling> siblings;
  for (const EntityId& id : document.children(parent)) {
    const auto moved = positions.find(id);
    siblings.push_back({id, x_of(document, id), moved != positions.end() ? moved->second.x : x_of(document, id)});
  }
  mark_passing(siblings);
  std::vector<Sibling> passing;
  std::vector<Sibling> staying;
  for (const Sibling& sibling : siblings) (sibling.passes ? passing : staying).push_back(sibling);
  std::ranges::stable_sort(passing, {}, &Sibling::x);

  Writes writes;
  std::string low;
  auto next = staying.begin();
  for (const Sibling& sibling : passing) {
    for (; next != staying.end() && next->x <= sibling.x; ++next) low = key_of(document, next->id);
    const std::string high = next != staying.end() ? key_of(document, next->id) : "";
    const std::string& key = key_of(document, sibling.id);
    const bool in_order = low < key && (high.empty() || key < high);
    low = in_order ? key : key_between(low, high, sibling.id);
    if (!in_order) writes.push_back({sibling.id, field::place, Place{parent, low}});
  }
  return writes;
}

Value renamed(Value value, std::string_view from, std::string_view to) {
  const auto rename = [&](auto& held) {
    auto* variable = std::get_if<VariableRef>(&held);
    if (variable != nullptr && variable->name == from) variable->name = to;
  };
  rename(value);
  if (auto* predicate = std::get_if<Predicate>(&value)) {
    for (Clause& clause : predicate->clauses) {
      for (auto& [port, operand] : clause.arguments) rename(operand);
    }
  }
  return value;
}

}  // namespace

Writes add_node(const EntityId& id, std::string_view type, Point at) {
  return {{id, field::type, std::string{type}},
          {id, field::deleted, false},
          {id, field::disabled, false},
          {id, field::at, at}};
}

Result<Writes> connect(const Document& document, const EntityId& node, const EntityId& parent) {
  if (!node.is(kind::node) || !document.living(node)) return Refusal{tr("That node is no longer in the tree.")};
  const auto others = other_children(document, parent, node);
  if (blocker(document, node, parent) == Blocker::full && room(document, parent) == 1) {
    return disconnect(others.front()) + connect_at(document, node, parent, 0);
  }
  if (auto refusal = obstacle(document, node, parent)) return *refusal;
  if (document.parent(node) == parent) return Writes{};
  const auto right =
      std::ranges::find_if(others, [&](const EntityId& other) { return x_of(document, other) > x_of(document, node); });
  return connect_at(document, node, parent, static_cast<std::size_t>(right - others.begin()));
}

Result<Writes> connect_new(const Document& document, const EntityId& node, Point at, const EntityId& parent) {
  if (!document.living(parent)) return Refusal{tr("That is no longer in the tree.")};
  const std::size_t places = room(document, parent);
  const auto siblings = document.children(parent);
  if (places == 1 && !siblings.empty()) return disconnect(siblings.front()) + connect_at(document, node, parent, 0);
  if (siblings.size() >= places) return Refusal{tr("{} has no room for a child.", title(document, parent))};
  const auto to_the_left = std::ranges::count_if(
      siblings, [&](const EntityId& sibling) { return document.get<Point>(sibling, field::at).x <= at.x; });
  return connect_at(document, node, parent, static_cast<std::size_t>(to_the_left));
}

Result<Writes> insert_above(const Document& document, const EntityId& node, const EntityId& child, Point at) {
  const EntityId& parent = document.parent(child);
  if (auto refusal = obstacle(document, child, node)) return *refusal;
  if (parent.empty() || blocker(document, node, parent) == Blocker::cycle)
    return Refusal{tr("It cannot go on that wire.")};
  const auto others = other_children(document, parent, node);
  const auto index = static_cast<std::size_t>(std::ranges::find(others, child) - others.begin());
  return set_field(node, field::at, at) + connect_at(document, node, parent, index) +
         connect_at(document, child, node, document.child_count(node));
}

Writes move_to(const Document& document, const std::map<EntityId, Point>& positions) {
  Writes writes;
  std::set<EntityId> parents;
  for (const auto& [id, at] : positions) {
    if (!document.living(id)) continue;
    writes.push_back({id, field::at, at});
    if (!document.parent(id).empty()) parents.insert(document.parent(id));
  }
  for (const EntityId& parent : parents) writes = std::move(writes) + reorder(document, parent, positions);
  return writes;
}

Result<Writes> add_variable(const Document& document, std::string_view name, Value value) {
  auto writes = add_named(document, kind::variable, name);
  if (writes) writes->push_back({EntityId::named(kind::variable, name), field::value, std::move(value)});
  return writes;
}

Result<Writes> rename_variable(const Document& document, std::string_view from, std::string_view to) {
  const EntityId old = EntityId::named(kind::variable, from);
  if (!document.living(old)) return Refusal{tr("There is no variable called {}.", from)};
  if (from == to) return Writes{};
  auto writes = add_variable(document, to, document.read(old, field::value));
  if (!writes) return writes;
  writes->push_back({old, field::deleted, true});
  for (const EntityId& user : document.users(old)) {
    for (const auto& [field, cell] : *document.find(user)) {
      Value value = field == field::uses ? with_use(with_use(std::get<std::string>(cell.value), from, false), to, true)
                                         : renamed(cell.value, from, to);
      if (value != cell.value) writes->push_back({user, field, std::move(value)});
    }
  }
  return writes;
}

Result<Writes> add_tree(const Document& document, std::string_view name) {
  return add_named(document, kind::tree, name);
}

}  // namespace tandem
