#pragma once

#include <cstddef>
#include <optional>
#include <vector>

namespace tandem::analysis {

/// By row and then column. No row or column is all zeros.
using CountTable = std::vector<std::vector<std::size_t>>;

/// Given both margins, the chance of a table that is no likelier than this one. Beyond 2 × 2, it is empty for more
/// than 200 cases or 16 cells.
std::optional<double> fisher_exact_p(const CountTable& counts);

}  // namespace tandem::analysis
