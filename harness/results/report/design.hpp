#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/study/measures/activity_columns.hpp"
#include "reports/findings/design.hpp"

namespace tandem::results {

/// The labels of the conditions that do not ask for it.
std::vector<std::string> not_asked_in(const Study& study, const std::optional<ScoreColumn>& column);

/// The part of a study's design in which a measure is taken. Its filters name each of its conditions.
reports::Design design_of(const Study& study, const std::optional<ScoreColumn>& column);

}  // namespace tandem::results
