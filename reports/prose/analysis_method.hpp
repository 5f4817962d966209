#pragma once

#include <span>
#include <vector>

#include "reports/findings/findings.hpp"
#include "reports/report.hpp"

namespace tandem::reports {

/// For a Method section: the unit of analysis, each test and its follow-up, and the conventions, of which
/// `conventions` gives alpha and the correction.
std::vector<Paragraph> analysis_method(std::span<const MeasureFindings> measures, const Wording& conventions);

}  // namespace tandem::reports
