#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/table/observations.hpp"

namespace tandem::analysis {

/// The rows that have a value in every column that a test takes, for a test that does not need whole participants.
struct Frame {
  std::vector<Labels> labels;    ///< Without the names that no row has.
  std::vector<Numbers> numbers;  ///< The measure is among them, unless it is text.
  std::vector<std::uint32_t> lines;

  std::size_t size() const { return lines.size(); }
  /// Null if the column is of the other kind.
  const Labels* labels_of(std::string_view column) const;
  const Numbers* numbers_of(std::string_view column) const;
};

/// The combinations of some columns' labels that occur, named like "a:b", in order of first appearance.
Labels joined_labels(const Frame& frame, const std::vector<std::string>& columns);

}  // namespace tandem::analysis
