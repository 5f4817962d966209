#pragma once

#include "analysis/table/table.hpp"
#include "harness/study/flow/flow.hpp"

namespace tandem::results {

/// scores.csv with a row for each participant, as SPSS and JASP want repeated measures. What differs between a
/// person's trials takes a column for each combination of the within levels: "csi.async".
analysis::Table wide_scores(const analysis::Table& scores, const Flow& flow);

}  // namespace tandem::results
