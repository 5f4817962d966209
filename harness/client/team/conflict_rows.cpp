#include "harness/client/team/conflict_rows.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "harness/client/team/branch_names.hpp"

namespace tandem {
namespace {

bool listed_before(const ConflictRow& one, const ConflictRow& other) {
  return std::tie(one.mine, other.difference.stamp.time, one.from, one.difference.id.entity, one.difference.id) <
         std::tie(other.mine, one.difference.stamp.time, other.from, other.difference.id.entity, other.difference.id);
}

}  // namespace

std::vector<BranchId> conflict_sources(const Editor& editor) {
  std::vector<BranchId> ids = other_branches(editor);
  const std::vector<BranchId> partners = partner_branches(editor);
  std::erase_if(ids,
                [&](BranchId id) { return !editor.compared.contains(id) && std::ranges::count(partners, id) == 0; });
  return ids;
}

const Conflicts& KeptConflicts::get(const Editor& editor) {
  const std::vector<BranchId> sources = conflict_sources(editor);
  Basis basis{editor.generation, editor.branch};
  basis.insert(basis.end(), sources.begin(), sources.end());
  if (basis != basis_ || dismissals_ != editor.desk.workspace().dismissals) {
    *this = {};
    basis_ = std::move(basis);
    dismissals_ = editor.desk.workspace().dismissals;
  }
  for (const BranchId from : sources) catch_up(editor, from);
  return found_;
}

void KeptConflicts::catch_up(const Editor& editor, BranchId from) {
  const Document& mine = editor.head();
  const Document& theirs = *editor.desk.document(from);
  const Revisions before = std::exchange(seen_[from], {mine.revision(), theirs.revision()});
  if (before == seen_[from]) return;

  // A row can name its entity's parent, so it is also stale when that has changed.
  std::set<EntityId> stale;
  for (const EntityId& id : changed_since(before, mine, theirs)) {
    stale.insert(id);
    for (const Document* side : {&mine, &theirs}) {
      for (const EntityId& child : side->children(id)) stale.insert(child);
    }
  }
  std::erase_if(found_.rows, [&](const ConflictRow& row) {
    const EntityId& id = row.difference.id.entity;
    return row.from == from && (stale.contains(id) || (mine.find(id) == nullptr && theirs.find(id) == nullptr));
  });

  std::set<std::pair<RowId, std::uint64_t>> dismissed;
  for (const Dismissal& one : dismissals_) {
    if (one.from == from) dismissed.emplace(one.row, one.values);
  }
  const auto kept = std::ssize(found_.rows);
  for (const EntityId& id : stale) {
    for (Difference& difference : differences(mine, theirs, id)) {
      if (dismissed.contains({difference.id, difference.values})) continue;
      const bool by_me = difference.stamp.author == editor.desk.seat();
      found_.rows.push_back({.from = from, .difference = std::move(difference), .mine = by_me});
    }
  }
  std::ranges::sort(found_.rows.begin() + kept, found_.rows.end(), listed_before);
  std::ranges::inplace_merge(found_.rows, found_.rows.begin() + kept, listed_before);
  found_.count = static_cast<std::size_t>(std::ranges::count(found_.rows, false, &ConflictRow::mine));
}

bool can_perform(const RowId& row) { return row.type != DifferenceType::not_added; }

std::vector<intent::Perform> perform_rows(std::span<const ConflictRow> rows) {
  std::map<BranchId, std::vector<RowId>> by_source;
  for (const ConflictRow& row : rows) {
    if (can_perform(row.difference.id)) by_source[row.from].push_back(row.difference.id);
  }
  std::vector<intent::Perform> intents;
  intents.reserve(by_source.size());
  for (auto& [from, ids] : by_source) intents.push_back({.from = from, .rows = std::move(ids)});
  return intents;
}

intent::Dismiss dismiss_rows(std::span<const ConflictRow> rows) {
  intent::Dismiss dismiss;
  for (const ConflictRow& row : rows) dismiss.rows.push_back({row.from, row.difference.id, row.difference.values});
  return dismiss;
}

}  // namespace tandem
