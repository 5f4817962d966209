#pragma once

#include "reports/findings.hpp"
#include "reports/report.hpp"

// The parts of a section about one measure, in the order that they come.

namespace tandem::reports {

/// A heading with its role, and its APA sentences for each unit of analysis.
void add_prose(Section& section, const MeasureFindings& one);
void add_figures(Section& section, const MeasureFindings& one);
/// Its descriptives, its model and its comparisons of pairs.
void add_grids(Section& section, const MeasureFindings& one);

}  // namespace tandem::reports
