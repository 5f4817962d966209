#pragma once

#include <vector>

#include "harness/study/measures/periods.hpp"
#include "harness/study/questionnaires/scoring.hpp"

namespace tandem {

/// How one person worked in a trial that has ended.
struct Conduct {
  Scores measures;  ///< What was counted or timed while the log was read, in any condition.
  Periods running;  ///< The trial's clock.
  Periods active;
  Periods idle;
  Periods hidden;
  Periods disconnected;
  Periods editing;  ///< The moments that closely follow an edit.
  std::vector<Time> edits;
  std::vector<Time> messages;
};

}  // namespace tandem
