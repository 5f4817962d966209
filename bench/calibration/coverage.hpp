#pragma once

#include "analysis/request.hpp"
#include "bench/calibration/scenario.hpp"
#include "bench/calibration/tally.hpp"

namespace tandem::calibration {

/// How often each of the test's intervals holds the true value, among the studies in which it is given. The true
/// value is the estimate from a huge study. A name is that of the estimate, then ": " and its effect if it has one.
/// An interval that most of the studies lack is left out.
/// Throws std::logic_error if an interval leaves out its own estimate.
Tallies coverage(const Scenario& scenario, const analysis::Test* test, int studies);

}  // namespace tandem::calibration
