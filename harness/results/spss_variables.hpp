#pragma once

#include <vector>

#include "harness/study/flow/flow.hpp"
#include "reports/formats/spss.hpp"

namespace tandem::results {

/// A label, a level of measurement and any value labels for each column of `wide_scores`.
std::vector<reports::SpssVariable> spss_variables(const analysis::Table& wide, const Flow& flow);

}  // namespace tandem::results
