#pragma once

#include <set>

#include "conditions/differences.hpp"
#include "conditions/history.hpp"

namespace tandem {

/// What once arrived from another branch, and went again in an undo or a restore. No pull brings it a second time.
struct UndoneArrivals {
  std::set<RowId> rows;  ///< Performing these does.
  bool recent = false;   ///< Some of it went after the latest pull.
};

/// Those that they still have. `history` is that of my branch.
UndoneArrivals undone_arrivals(const History& history, const Document& mine, const Document& theirs);

}  // namespace tandem
