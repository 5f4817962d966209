#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/table/table.hpp"

namespace tandem::analysis {

/// A column of ids or levels, with each row as a number, so that no text is compared twice.
struct Labels {
  std::string column;
  std::vector<std::string> names;  ///< In order of first appearance.
  std::vector<std::uint32_t> of_row;

  const std::string& at(std::size_t row) const { return names[of_row[row]]; }
};

/// A label for each different text. Throws a Refusal unless exactly one column has this name.
Labels labels_in(const Table& table, std::string_view column);

constexpr double missing_value = std::numeric_limits<double>::quiet_NaN();

/// A further column of numbers, such as a covariate.
struct Numbers {
  std::string column;
  std::vector<double> of_row;
};

struct Observation {
  double value = missing_value;
  std::uint32_t line = 0;
  bool kept = true;  ///< Rows that are not kept stay, since levels are ordered by where they first appear.
};

/// A long table once its text has been read.
struct Observations {
  std::vector<Labels> labels;
  std::vector<Observation> rows;
  std::vector<Numbers> covariates;

  /// Throws std::out_of_range if there are none of this column.
  const Labels& labels_of(std::string_view column) const;
};

}  // namespace tandem::analysis
