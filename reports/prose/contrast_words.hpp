#pragma once

#include <string>

#include "reports/findings/findings.hpp"

namespace tandem::reports {

// The plain words for a finding whose whole test answers everything.

/// "in Sync than in Async (by 4.2 s, 95% CI [1.1, 7.3])", whichever of the pair is higher.
std::string contrast_lead(const MeasureFindings& one, const analysis::ContrastFamily& family,
                          const analysis::Comparison& pair);

/// A sentence or two for each of its headlines, with interactions first.
Text words_by_contrasts(const MeasureFindings& one);

}  // namespace tandem::reports
