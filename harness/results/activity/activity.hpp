#pragma once

#include <string>
#include <vector>

#include "harness/results/activity/periods.hpp"
#include "harness/study/questionnaires/scoring.hpp"

namespace tandem::results {

/// How one person worked in a trial that has ended.
struct Activity {
  Scores measures;  ///< Those of activity_columns.hpp that the log alone gives, for any condition.
  Periods running;  ///< The trial's clock.
  Periods active;
  Periods idle;
  Periods hidden;
  Periods disconnected;
  std::vector<Time> edits;
  std::vector<Time> messages;
  std::string packed_tree;  ///< Far smaller than a document, of which a study can have thousands.

  void keep_tree(const Document& tree);
  Document final_tree() const;
};

}  // namespace tandem::results
