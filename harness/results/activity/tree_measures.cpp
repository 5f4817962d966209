#include "harness/results/activity/tree_measures.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "conditions/differences.hpp"
#include "tasks/craft.hpp"
#include "tasks/document/kinds.hpp"
#include "tasks/document/wording.hpp"

namespace tandem::results {
namespace {

std::string what_it_does(const Document& work, const EntityId& part) {
  const auto likeness = find_kind(part)->likeness;
  return likeness != nullptr ? likeness(work, part) : label(work, part);
}

/// Counts nodes by what they and their ancestors do, and what the sibling before does.
class NodeTally {
 public:
  void add(const Document& tree, int weight) {
    for (const EntityKind* kind : declared_kinds()) {
      if (kind->fields.contains(field::place) || kind->kind == part_kind(tree)) {
        for (const EntityId& top : loose(tree, kind->kind)) add(tree, {top}, 0, weight);
      } else if (kind->room != nullptr) {
        for (const EntityId& holder : tree.all(kind->kind))
          add(tree, tree.children(holder), path_of(0, holder.text), weight);
      }
    }
  }

  double share_unmatched() const {
    int sum = 0;
    for (const auto& [place, count] : counts_) sum += std::abs(count);
    return nodes_ == 0 ? 0 : sum / static_cast<double>(nodes_);
  }

 private:
  std::size_t path_of(std::size_t parent, std::string step) {
    return paths_.emplace(std::pair{parent, std::move(step)}, paths_.size() + 1).first->second;
  }

  void add(const Document& tree, const std::vector<EntityId>& siblings, std::size_t parent, int weight) {
    std::size_t previous = 0;
    for (const EntityId& node : siblings) {
      const std::size_t path = path_of(parent, what_it_does(tree, node));
      counts_[{path, previous}] += weight;
      ++nodes_;
      add(tree, tree.children(node), path, weight);
      previous = path;
    }
  }

  std::map<std::pair<std::size_t, std::string>, std::size_t> paths_;
  std::map<std::pair<std::size_t, std::size_t>, int> counts_;
  std::size_t nodes_ = 0;
};

}  // namespace

std::string_view edit_column(const Changes& changes) {
  const auto any = [&](const auto& test) { return std::ranges::any_of(changes, test); };
  if (any(makes)) return "edits_added";
  if (any([](const Change& one) { return one.field == field::deleted; })) return "edits_deleted";
  if (any([](const Change& one) { return one.field == field::place; })) return "edits_connected";
  return any([](const Change& one) { return !find_field(one.entity, one.field)->personal; }) ? "edits_changed"
                                                                                             : "edits_arranged";
}

std::size_t conflicts_settled(const Document& before, const Document& after, const Changes& changes) {
  std::set<EntityId> written;
  for (const Change& change : changes) written.insert(change.entity);
  // Any other row only follows from one of these, as when the children of a deleted node come loose.
  return static_cast<std::size_t>(std::ranges::count_if(differences(before, after), [&](const Difference& row) {
    return row.id.type == DifferenceType::priority || written.contains(row.id.entity);
  }));
}

std::vector<EntityId> parts_of(const Document& tree) { return tree.all(part_kind(tree)); }

Author maker_of(const Document& tree, const EntityId& node) {
  const Cell* type = tree.cell(node, field::type);
  return (type != nullptr ? type : tree.cell(node, field::deleted))->stamp.author;
}

double tree_difference(const Document& a, const Document& b) {
  NodeTally tally;
  tally.add(a, 1);
  tally.add(b, -1);
  return tally.share_unmatched();
}

}  // namespace tandem::results
