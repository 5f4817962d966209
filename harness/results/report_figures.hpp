#pragma once

#include <optional>
#include <vector>

#include "harness/results/report_findings.hpp"
#include "reports/report.hpp"

// Each gives no figure where there are no values.

namespace tandem::results {

using Measures = std::vector<const MeasureFindings*>;

/// One measure, with a panel for each unit of analysis.
std::optional<reports::Figure> means_figure(const MeasureFindings& one);

/// The weighted dimensions of a scale, a panel each, by the default unit.
std::optional<reports::Figure> dimensions_figure(const Scale& scale, const Measures& dimensions);

/// Participants' answers to Likert items that all have the same points as `item`.
std::optional<reports::Figure> likert_figure(const Item& item, const Measures& items);

}  // namespace tandem::results
