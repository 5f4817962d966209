#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/study/questionnaires/scoring.hpp"

// A total whose items are not all asked everywhere differs between conditions by construction, as the CSI does
// wherever Collaboration scores 0. No finding may rest on that.

namespace tandem::results {

struct UnlikeParts {
  /// The column, asked only in the conditions that can be compared: of those that ask the same as another, the ones
  /// that ask the most. Empty if no two ask the same.
  std::optional<ScoreColumn> compared;
  std::string cause;        ///< "Collaboration is not asked in None."
  std::string consequence;  ///< Says which conditions are compared, and why.
};

/// Empty unless the measure is a total that has different parts in different conditions.
std::optional<UnlikeParts> unlike_parts(const Study& study, const std::string& measure);

/// After each planned total of unlike parts, adds the same scale without them, if the questionnaire scores that. It
/// is secondary, unless it stands in for a primary total that no two conditions can be compared on.
void add_totals_of_like_parts(const Study& study, std::vector<Measure>& measures);

}  // namespace tandem::results
