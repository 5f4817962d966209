#pragma once

#include <span>
#include <vector>

#include "reports/findings.hpp"
#include "reports/report.hpp"

// The sections that every report has about all of its measures. `conventions` gives alpha and the correction.

namespace tandem::reports {

/// The findings in plain words, what a reader must know before trusting them, and a table of the tests.
Section findings_section(std::span<const MeasureFindings> measures, const std::vector<Text>& cautions,
                         const Wording& conventions);

/// How to compute the report's numbers again.
Section reproducing_section();

}  // namespace tandem::reports
