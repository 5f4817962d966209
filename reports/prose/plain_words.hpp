#pragma once

#include <span>

#include "reports/findings/findings.hpp"
#include "reports/report.hpp"

namespace tandem::reports {

/// What the planned measures show, as differences in their own units: primary ones first, a bullet each. Secondary
/// ones that show no difference share a bullet, and those that are only described have none.
Bullets plain_words(std::span<const MeasureFindings> measures);

}  // namespace tandem::reports
