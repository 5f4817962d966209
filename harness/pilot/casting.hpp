#pragma once

#include <string>
#include <vector>

#include "harness/study/flow/flow.hpp"

namespace tandem::pilot {

/// What one simulated person is there for.
struct Casting {
  /// Where teams are matched on an answer: theirs, and how many teams are to form before they go to the lobby. Left to
  /// chance, matching would use up one kind of person and leave the others over.
  std::string answer;
  std::size_t earlier_teams = 0;
};

/// Exactly the people who make up so many teams in a study that has none yet.
std::vector<Casting> cast_for(const Flow& flow, std::size_t teams);

}  // namespace tandem::pilot
