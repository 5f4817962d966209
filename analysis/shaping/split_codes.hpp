#pragma once

#include "analysis/shaping/shaping.hpp"
#include "analysis/table/table.hpp"
#include "support/result.hpp"

namespace tandem::analysis {

/// The table with a column for each factor of each of the shaping's splits. The parts of a code lie between one of
/// _ - . : / | , ; or a space, the same in every row, or else each is one character.
Result<Table> with_split_codes(Table table, const Shaping& shaping);

}  // namespace tandem::analysis
