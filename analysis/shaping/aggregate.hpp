#pragma once

#include <string>
#include <vector>

#include "analysis/request.hpp"
#include "analysis/shaping/shaping.hpp"
#include "analysis/table/observations.hpp"

namespace tandem::analysis {

/// Joins the rows that have the same labels. Missing values are passed over, and a covariate becomes its mean.
Observations aggregated(Observations all, Aggregate rule, const Request& request);

/// Gives a participant a count of 0 in each within cell in which they have no row. Returns how many it adds.
std::size_t add_zero_counts(Observations& counts, const Request& request);

/// Throws a Refusal for a value that has no logarithm.
void take_logarithms(Observations& all, Logarithm logarithm, const std::string& measure);

}  // namespace tandem::analysis
