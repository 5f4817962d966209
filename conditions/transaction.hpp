#pragma once

#include <cstdint>

#include "tasks/document/document.hpp"

namespace tandem {

/// Counted from 1 in each trial. Outside `live`, the first branches are the seats' own, so seat 2 has branch 2.
using BranchId = std::uint32_t;

enum class Cause : std::uint8_t { edit, pull, perform, undo, redo, restore, fork };

struct Transaction {
  BranchId branch = 0;
  Cause cause = Cause::edit;
  Stamp stamp;  ///< Its author, and the server's time.
  Writes writes;
  bool operator==(const Transaction&) const = default;
};

}  // namespace tandem
