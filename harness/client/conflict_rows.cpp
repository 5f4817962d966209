#include "harness/client/conflict_rows.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "harness/client/branch_names.hpp"

namespace tandem {

std::vector<BranchId> conflict_sources(const Editor& editor) {
  std::vector<BranchId> ids = other_branches(editor);
  const std::vector<BranchId> partners = partner_branches(editor);
  std::erase_if(ids,
                [&](BranchId id) { return !editor.compared.contains(id) && std::ranges::count(partners, id) == 0; });
  return ids;
}

Conflicts find_conflicts(const Editor& editor) {
  std::set<std::tuple<BranchId, RowId, std::uint64_t>> dismissed;
  for (const Dismissal& one : editor.desk.board().dismissals) dismissed.emplace(one.from, one.row, one.values);

  Conflicts found;
  for (const BranchId from : conflict_sources(editor)) {
    for (Difference& difference : differences(editor.head(), *editor.desk.document(from))) {
      if (dismissed.contains({from, difference.id, difference.values})) continue;
      const bool mine = difference.stamp.author == editor.desk.seat();
      found.count += mine ? 0 : 1;
      found.rows.push_back({.from = from, .difference = std::move(difference), .mine = mine});
    }
  }
  std::ranges::stable_sort(found.rows, [](const ConflictRow& one, const ConflictRow& other) {
    return std::tie(one.mine, other.difference.stamp.time) < std::tie(other.mine, one.difference.stamp.time);
  });
  return found;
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
