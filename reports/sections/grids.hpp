#pragma once

#include <vector>

#include "analysis/results.hpp"
#include "reports/prose/sentences.hpp"
#include "reports/report.hpp"

// Results as tables. Each has one group of rows, and needs at least one row.

namespace tandem::reports {

Grid descriptives_grid(const std::vector<analysis::Descriptives>& levels, const Wording& wording);
Grid effects_grid(const std::vector<analysis::Effect>& effects, const Wording& wording);
Grid comparisons_grid(const std::vector<analysis::Comparison>& comparisons, const Wording& wording);

/// The marginal means and the contrasts of each thing that is compared, with a group of rows for each family.
std::vector<Grid> contrast_grids(const std::vector<analysis::ContrastFamily>& families, const Wording& wording);

/// Puts a grid's rows below those of others like it, under a title that neighbours can share.
void stack(Grid& whole, Grid part, const std::string& title);

/// Each of those that the results have rows for.
std::vector<Grid> grids(const analysis::Results& results, const Wording& wording);

}  // namespace tandem::reports
