#pragma once

#include <optional>
#include <vector>

#include "harness/results/report/evidence.hpp"
#include "reports/report.hpp"

// Each gives no figure where there are no values.

namespace tandem::results {

using Measures = std::vector<const reports::MeasureFindings*>;

/// Every weighted dimension of a scale, a panel each, by the default unit. Those that were tested have brackets.
std::optional<reports::Figure> dimensions_figure(const Evidence& evidence, const Scale& scale, const Measures& tested);

/// Participants' answers to Likert items that all have the same points as `item`.
std::optional<reports::Figure> likert_figure(const Evidence& evidence, const Item& item, const Measures& items);

}  // namespace tandem::results
