#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/shaping/shaping.hpp"
#include "analysis/table/table.hpp"

namespace tandem::analysis {

/// A column whose cells stand for numbers, once they are recoded. The table and the shaping must outlive it.
class NumberColumn {
 public:
  NumberColumn(const Table& table, std::string_view name, const Shaping& shaping);

  const Table& table() const { return *table_; }
  std::size_t position() const { return position_; }

  /// The cell, or what a recode, the list of answers or the file's own codes put for it.
  std::string_view text(std::size_t row) const;

  /// The number that the cell is likeliest to be, or NaN. It refuses nothing.
  double guess(std::size_t row) const;

 private:
  using Replacements = std::map<std::string, std::string>;  ///< By folded text.

  const Table* table_;
  const Shaping* shaping_;
  std::size_t position_;
  Replacements recoded_;
  Replacements answers_;
};

/// For each column, its number in each of the rows, or NaN for a missing one. The columns share one decimal mark and
/// one unit. Notes what was not written as a plain number. Throws a Refusal, which names the line, for a cell that is
/// no number, is out of range, is of another kind than the rest, or could be either of two.
std::vector<std::vector<double>> numbers_in(const std::vector<NumberColumn>& columns,
                                            const std::vector<std::size_t>& rows, const Shaping& shaping,
                                            std::vector<std::string>& notes);

}  // namespace tandem::analysis
