#pragma once

#include <map>
#include <span>
#include <utility>
#include <vector>

#include "harness/client/editor/derived.hpp"
#include "harness/client/team/changes_since.hpp"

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

/// How they differ from the tree that I am on, less the rows that I have dismissed. After an edit, only the rows of
/// what it changed are made again.
class KeptConflicts {
 public:
  const Conflicts& get(const Editor& editor);

 private:
  void catch_up(const Editor& editor, BranchId from);

  Basis basis_;
  std::vector<Dismissal> dismissals_;
  std::map<BranchId, Revisions> seen_;
  Conflicts found_;
};

/// Only a partner can take what they have not added.
bool can_perform(const RowId& row);
/// One intent, and so one transaction, for each branch that the rows come from.
std::vector<intent::Perform> perform_rows(std::span<const ConflictRow> rows);
intent::Dismiss dismiss_rows(std::span<const ConflictRow> rows);

}  // namespace tandem
