#pragma once

#include "analysis/request.hpp"
#include "analysis/table/observations.hpp"
#include "analysis/table/sample.hpp"
#include "analysis/table/table.hpp"
#include "support/result.hpp"

namespace tandem::analysis {

/// Takes the rows that are kept, and averages teams if the request names them, unless the test is of members.
/// Refuses observations that contradict each other, but not too few. The request must suit them, as `prepare`'s does.
Result<Sample> gather(const Observations& observations, const Request& request);

/// Likewise from the request's columns and rows of a table that a program wrote, and so needs no preparing.
Result<Sample> gather(const Table& table, const Request& request);

}  // namespace tandem::analysis
