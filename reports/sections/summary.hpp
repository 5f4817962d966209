#pragma once

#include <span>
#include <vector>

#include "reports/findings/findings.hpp"
#include "reports/report.hpp"

// The parts that every report has about all of its measures.

namespace tandem::reports {

/// The findings in plain words, and what a reader must know before trusting them. `conventions` gives alpha.
Section findings_section(std::span<const MeasureFindings> measures, const std::vector<Text>& cautions,
                         const Wording& conventions);

/// The deciding tests of the measures that have this role, with their verdicts.
Grid tests_grid(std::span<const MeasureFindings> measures, Role role);

/// The tests by participant, of the measures that were decided by team. It gives no verdicts.
Section by_participant_section(std::span<const MeasureFindings> measures);

/// How to compute the report's numbers again.
Section reproducing_section();

}  // namespace tandem::reports
