#pragma once

#include <span>

#include "reports/findings/findings.hpp"
#include "reports/report.hpp"

// The parts of a section about one measure, in the order that they come.

namespace tandem::reports {

/// A heading, and APA sentences on the unit of analysis that decides.
void add_prose(Section& section, const MeasureFindings& one);
void add_figures(Section& section, const MeasureFindings& one);
/// The descriptives, the model and the comparisons of pairs, for some of the measure's units of analysis.
void add_grids(Section& section, const MeasureFindings& one, std::span<const Finding> units);

}  // namespace tandem::reports
