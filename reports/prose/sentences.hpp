#pragma once

#include <vector>

#include "analysis/results.hpp"
#include "reports/prose/words.hpp"

namespace tandem::reports {

/// Names the test of these comparisons, its formula and the adjustment. There must be a comparison.
Text comparison_method(const std::vector<analysis::Comparison>& comparisons, const Wording& wording);

/// A paragraph of APA sentences on the tests in the results. Levels gain their means or medians if it has them.
Text sentences(const analysis::Results& results, const Wording& wording);

}  // namespace tandem::reports
