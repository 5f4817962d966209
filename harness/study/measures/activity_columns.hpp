#pragma once

// The columns that the measures have in a study.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/study/measures/measure_type.hpp"
#include "harness/study/questionnaires/scoring.hpp"

namespace tandem {

/// The name of its column in this study.
std::string column_for(const Study& study, const MeasureType& measure);

/// The measures of conduct that some condition of the study has. `asked_in` lists the conditions in which each has a
/// value.
std::vector<ScoreColumn> conduct_columns(const Study& study);
/// Those, then the measures of an outside tool, then the judges' ratings.
std::vector<ScoreColumn> activity_columns(const Study& study);

/// The columns of the questionnaires, then those of activity, which name no questionnaire.
std::vector<ScoreColumn> measure_columns(const Study& study);

/// Among those, or what the columns of several occasions have in common. Empty for a measure of the trial itself, such
/// as its time.
std::optional<ScoreColumn> column_called(const Study& study, std::string_view name);

}  // namespace tandem
