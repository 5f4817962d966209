#pragma once

#include <span>
#include <vector>

#include "harness/client/editor.hpp"

namespace tandem {

struct ConflictRow {
  BranchId from = 0;
  Difference difference;
  bool mine = false;  ///< I caused it, so it is dimmed and not counted.
};

struct Conflicts {
  std::vector<ConflictRow> rows;  ///< Other people's before mine, and the latest first.
  std::size_t count = 0;          ///< Of those that are not mine.
};

/// Partners' main trees, and whatever else I am comparing with.
std::vector<BranchId> conflict_sources(const Editor& editor);

/// How they differ from the tree that I am on, less the rows that I have dismissed.
Conflicts find_conflicts(const Editor& editor);

/// Only a partner can take what they have not added.
bool can_perform(const RowId& row);
/// One intent, and so one transaction, for each branch that the rows come from.
std::vector<intent::Perform> perform_rows(std::span<const ConflictRow> rows);
intent::Dismiss dismiss_rows(std::span<const ConflictRow> rows);

}  // namespace tandem
