#include "conditions/undone_arrivals.hpp"

#include <cstddef>
#include <map>
#include <string>
#include <utility>

#include "tasks/document/kinds.hpp"

namespace tandem {
namespace {

using CellName = std::pair<EntityId, std::string>;

/// Whether it leaves an entity deleted, or any other cell reading as a blank does.
bool empties(const Change& change) {
  if (change.field == field::deleted) return !makes(change);
  return change.after.value == blank_value(change.entity, change.field);
}

/// The cells that an undo or a restore was the last to change, and emptied, each with the index of that version.
std::map<CellName, std::size_t> emptied_cells(const History& history) {
  std::map<CellName, std::size_t> emptied;
  for (std::size_t index = 0; index < history.versions().size(); ++index) {
    const Version& version = history.versions()[index];
    const bool goes_back = version.cause == Cause::undo || version.cause == Cause::restore;
    if (!goes_back && emptied.empty()) continue;
    for (const Change& change : version.changes) {
      if (goes_back && empties(change)) {
        emptied[{change.entity, change.field}] = index;
      } else {
        emptied.erase({change.entity, change.field});
      }
    }
  }
  return emptied;
}

}  // namespace

UndoneArrivals undone_arrivals(const History& history, const Document& mine, const Document& theirs) {
  std::map<CellName, std::size_t> emptied = emptied_cells(history);
  std::erase_if(emptied, [&](const auto& cell) { return !theirs.living(cell.first.first); });
  if (emptied.empty()) return {};

  std::set<CellName> arrived;
  std::size_t latest_pull = 0;
  for (std::size_t index = 0; index < history.versions().size(); ++index) {
    const Version& version = history.versions()[index];
    if (version.cause == Cause::pull) latest_pull = index;
    if (version.cause != Cause::pull && version.cause != Cause::perform) continue;
    for (const Change& change : version.changes) {
      if (!change.before && !empties(change) && emptied.contains({change.entity, change.field}))
        arrived.emplace(change.entity, change.field);
    }
  }

  UndoneArrivals undone;
  for (const CellName& cell : arrived) {
    for (const Difference& difference : differences(mine, theirs, cell.first)) {
      const RowId& row = difference.id;
      if (cell.second != (row.type == DifferenceType::kept ? field::deleted : row.field)) continue;
      undone.rows.insert(row);
      undone.recent = undone.recent || emptied.at(cell) > latest_pull;
    }
  }
  return undone;
}

}  // namespace tandem
