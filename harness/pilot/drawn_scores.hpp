#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "harness/pilot/respondent.hpp"
#include "harness/study/definition/definition.hpp"
#include "harness/study/events/ids.hpp"
#include "harness/study/questionnaires/scoring.hpp"
#include "support/random.hpp"

namespace tandem::pilot {

/// Draws rows of scores.csv straight from a study's assumptions, as a pilot would give them but with no server and no
/// editing. So it has nothing that is counted from what people do in the editor.
class ScoreDrawer {
 public:
  /// The study must outlive it. It draws only what its plan takes.
  ScoreDrawer(const Study& study, Random seed);

  static bool can_draw(const Study& study, const std::string& column);

  const std::vector<std::string>& columns() const { return columns_; }

  using Rows = std::vector<std::vector<std::string>>;
  /// Empty if the plan would leave the team out for its times.
  Rows team(TeamId id, const Order& order) const;

 private:
  Rows member(Situation at, const std::vector<Cast>& casts) const;

  const Study* study_;
  Random seed_;
  std::vector<std::string> columns_;
  std::set<std::string> questionnaires_;
  std::vector<ScoreColumn> items_;
  std::map<std::string, std::string> of_trial_;  ///< The column of each of the trial's own measures.
  bool judged_ = false;
};

}  // namespace tandem::pilot
