#pragma once

#include "harness/results/report/evidence.hpp"
#include "harness/results/report/planned_request.hpp"

namespace tandem::results {

/// Runs the fixed plan, with the measures that its totals and times cannot be read without, and then whatever the
/// latest version adds to it or changes.
Findings run_plan(const Evidence& evidence);

/// One test of the plan, ready to be run on any table like the one that it was made for.
struct PlannedTest {
  reports::MeasureFindings measure;
  reports::Inquiry inquiry;
};

/// The tests that decide the primary measures, for evidence that need have only its studies and its tables of scores.
std::vector<PlannedTest> primary_tests(const Evidence& evidence);

/// A column's values in each cell of a design, by team or by participant, with no test.
reports::Finding described(const Evidence& evidence, const std::string& column, const reports::Design& design,
                           bool by_team);

}  // namespace tandem::results
