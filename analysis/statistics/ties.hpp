#pragma once

#include "analysis/table/sample.hpp"

// Ranks turn the least difference into a whole step, so rounding error must never break a tie or hide a zero.

namespace tandem::analysis {

/// How far apart two of the sample's values, or two differences between them, can be and still be tied.
double tie_tolerance(const Sample& sample);

/// Values that are tied all become the least of them. None may be missing.
Sample with_exact_ties(Sample sample);

}  // namespace tandem::analysis
