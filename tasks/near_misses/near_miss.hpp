#pragma once

// Mutation testing for a task: a solution that is changed in one step is usually wrong, and should then fail a check.

#include <string>
#include <vector>

#include "tasks/arena/arena.hpp"
#include "tasks/document/document.hpp"

namespace tandem {

/// One small change to a solution.
struct NearMiss {
  std::string part;    ///< What is changed: "Wait (2 s)".
  std::string place;   ///< Where the solution's file has that: "root.children[2]".
  std::string change;  ///< "seconds from 2 to", or "removed" if there is no `to`.
  std::string to;      ///< "4"
  Writes writes;

  Document made_in(Document solution) const;
};

/// Those of the trees and their variables, then those of the scene. The changes to one part come together.
std::vector<NearMiss> near_misses(const arena::Arena& arena, const Document& solution);

/// Those that pass every check.
std::vector<NearMiss> still_passing(const arena::Arena& arena, const Document& solution, std::vector<NearMiss> misses);

/// A heading for each part, and under it a line for each kind of change.
std::string listed(const std::vector<NearMiss>& misses);

}  // namespace tandem
