#pragma once

#include <string>

#include "harness/study/definition/definition.hpp"
#include "reports/findings/findings.hpp"

namespace tandem {

/// An item's label is by default its wording, which must not run into the sentence around it.
std::string name_in_prose(const std::string& label);

analysis::Adjustment adjustment_of(PlannedAdjustment planned);

/// The plan's alpha and correction for sphericity.
reports::Wording conventions_of(const Plan& plan);

/// What the plan asks about a measure, by team, in the measure's design. `one` gives the test, which may be another
/// than the plan's where there is nothing to compare.
reports::Inquiry inquiry_about(const Study& study, const Measure& measure, const reports::MeasureFindings& one);

}  // namespace tandem
