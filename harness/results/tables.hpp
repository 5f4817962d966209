#pragma once

#include <vector>

#include "analysis/table/table.hpp"
#include "harness/results/dataset.hpp"

// The exported tables that fit in memory. codebook.hpp describes their columns.

namespace tandem::results {

analysis::Table participants_table(const Dataset& data);
analysis::Table trials_table(const Dataset& data);
analysis::Table responses_table(const Dataset& data);

/// The included participants, each with their conditions in the study's order. It has the columns of every version.
analysis::Table scores_table(const Dataset& data);

analysis::Table notes_table(const Dataset& data);

analysis::Table outside_ids_table(const Dataset& data);

}  // namespace tandem::results
