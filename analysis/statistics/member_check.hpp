#pragma once

#include "analysis/results.hpp"
#include "analysis/table/sample.hpp"

namespace tandem::analysis {

/// Checks a rank test of team means. Where partners are more alike in one condition than in another, the means of
/// skewed values rank differently in the two, though no person's values differ. So the members' own values become
/// normal scores before they are averaged, and those means get an ANOVA and t tests. A result keeps a check that it
/// already has if that is the stricter. Does nothing if partners share every value.
void check_by_members(Results& results, const Sample& teams, const std::vector<Compared>& compare);

}  // namespace tandem::analysis
