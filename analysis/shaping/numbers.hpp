#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "analysis/shaping/shaping.hpp"
#include "analysis/table.hpp"

namespace tandem::analysis {

/// The number that the cell spells with this decimal mark. Spaces, apostrophes or the other mark may group thousands.
std::optional<double> to_number(std::string_view cell, DecimalMark mark);

/// For each column, its number in each of the rows, or NaN for a missing one. The columns share one decimal mark.
/// Throws a Refusal, which names the line, for a cell that is no number, is out of range, or could be either of two.
std::vector<std::vector<double>> numbers_in(const Table& table, const std::vector<std::size_t>& columns,
                                            const std::vector<std::size_t>& rows, const Shaping& shaping);

}  // namespace tandem::analysis
