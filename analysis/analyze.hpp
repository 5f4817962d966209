#pragma once

#include "analysis/request.hpp"
#include "analysis/results.hpp"
#include "analysis/table/sample.hpp"
#include "support/result.hpp"

namespace tandem::analysis {

/// Runs the request's test on the sample that was gathered for it. Refuses one with fewer than two units, with
/// nothing that varies or, for a test, with a factor of one level.
Result<Results> analyze(const Sample& sample, const Request& request);

/// Likewise, without the intervals of an ANOVA's effects, which take most of the time in a small sample.
Result<Results> test_only(const Sample& sample, const Request& request);

}  // namespace tandem::analysis
