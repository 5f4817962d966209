#pragma once

#include <optional>

#include "analysis/table/table.hpp"
#include "harness/study/measures/activity_columns.hpp"
#include "reports/findings/design.hpp"

namespace tandem::results {

// scores.csv has a row for each trial. What is asked outside the trials, or compared between occasions, is analysed
// from a second table, which has a row for each time that it was asked.

bool is_by_occasion(const std::optional<ScoreColumn>& column);

/// It has the columns of such measures in the plans of these versions, and no rows if they have none.
analysis::Table occasions_table(const analysis::Table& scores, const Study& planned, const Study& latest);

/// Such a measure's design in that table.
reports::Design design_by_occasion(const Study& study, const ScoreColumn& column);

}  // namespace tandem::results
