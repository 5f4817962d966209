#pragma once

#include <vector>

#include "analysis/words/plot.hpp"
#include "reports/findings/findings.hpp"

namespace tandem::reports {

/// Those that a measure's tests declare, and those of its contrasts, its tests of equivalence and its Bayes factors.
std::vector<analysis::Plot> plots_of(const MeasureFindings& one);

}  // namespace tandem::reports
