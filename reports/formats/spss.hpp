#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "analysis/table/table.hpp"

namespace tandem::reports {

/// What SPSS is told of a column.
struct SpssVariable {
  enum class Level : std::uint8_t { text, nominal, ordinal, scale };

  std::string label;
  Level level = Level::text;
  std::vector<std::string> categories;  ///< The cells that a nominal one can have. They are stored as 1, 2 and so on.
  std::map<double, std::string> value_labels;
};

/// A .sav file, with a variable for each column. A name that SPSS would refuse is changed as little as will do, and
/// an empty cell is missing. Throws a Failure if the file cannot be written.
void write_spss(const std::filesystem::path& file, const analysis::Table& table,
                std::span<const SpssVariable> variables, const std::string& title);

}  // namespace tandem::reports
