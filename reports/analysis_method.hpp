#pragma once

#include <set>
#include <span>
#include <string>
#include <vector>

#include "reports/findings.hpp"
#include "reports/report.hpp"

namespace tandem::reports {

/// The labels of the factors that a model has beyond the design's, such as Order.
std::set<std::string> further_factors(const MeasureFindings& one, const Finding& finding);

/// Empty if no model has any.
std::string further_factors_sentence(std::span<const MeasureFindings> measures);

/// For a Method section: the unit of analysis, each test and its follow-up, and the conventions, of which
/// `conventions` gives alpha and the correction.
std::vector<Paragraph> analysis_method(std::span<const MeasureFindings> measures, const Wording& conventions);

}  // namespace tandem::reports
