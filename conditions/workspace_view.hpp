#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "conditions/differences.hpp"
#include "conditions/locks.hpp"
#include "conditions/rights.hpp"
#include "conditions/transaction.hpp"
#include "support/result.hpp"

namespace tandem {

struct BranchLabel {
  BranchId id = 0;
  Author owner = nobody;  ///< Nobody for the team's branch in `live`.
  std::string name;       ///< Empty for a branch that its owner started on.
  bool operator==(const BranchLabel&) const = default;
};

struct VersionComment {
  static constexpr auto kind = "version_comment";
  BranchId branch = 0;
  std::size_t version = 0;
  Stamp stamp;
  std::string text;
  bool operator==(const VersionComment&) const = default;
};

/// A row of the conflicts window that an author has hidden, for as long as its values stay the same.
struct Dismissal {
  BranchId from = 0;
  RowId row;
  std::uint64_t values = 0;
  bool operator==(const Dismissal&) const = default;
};

/// What one author knows of a workspace besides its documents and the comments on their versions.
struct WorkspaceView {
  static constexpr auto kind = "board";
  std::vector<BranchLabel> branches;  ///< Those that they may see, their own included.
  Locks locks;
  std::vector<Dismissal> dismissals;
  Rights rights = Rights::all();
  bool operator==(const WorkspaceView&) const = default;
};

/// "You", "Partner", or "Partner 3" in a larger team.
std::string author_name(Author author, Author viewer, std::size_t team_size);

/// Says who holds the lock, and on what.
Refusal locked(const Lock& lock, const Document& document, Author viewer, std::size_t team_size);

}  // namespace tandem
