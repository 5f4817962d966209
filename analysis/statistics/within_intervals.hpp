#pragma once

#include <cstddef>
#include <vector>

#include "analysis/results.hpp"
#include "analysis/table/sample.hpp"

namespace tandem::analysis {

/// A 95% interval about the mean of each of a group's J within cells, without the differences between its n units:
/// mean ± t(.975, n - 1) √(J / (J - 1)) sd / √n, where sd is of each value less its unit's mean.
/// Cousineau (2005) and Morey (2008), Tutorials in Quantitative Methods for Psychology 1(1), 42-45 and 4(2), 61-64.
/// Empty with fewer than two cells or two units. No value may be missing.
std::vector<Interval> within_intervals(const Sample& sample, std::size_t group);

}  // namespace tandem::analysis
