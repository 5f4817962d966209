#pragma once

#include <vector>

#include "reports/findings/findings.hpp"
#include "reports/report.hpp"

namespace tandem::reports {

/// What a paper's Results would say of the measure, by the unit of analysis that decides. Each verdict is that of the
/// findings: it follows the correction across measures, and pairs are followed up only after a significant test.
std::vector<Paragraph> prose_about(const MeasureFindings& one);

}  // namespace tandem::reports
