#pragma once

#include "harness/results/codebook.hpp"

namespace tandem::results {

/// The table with every typed text and calendar time left empty.
analysis::Table anonymous_table(const analysis::Table& table, Sheet sheet, const Flow& flow);

}  // namespace tandem::results
