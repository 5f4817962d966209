#pragma once

#include <filesystem>
#include <string_view>

#include "analysis/table.hpp"
#include "support/result.hpp"

namespace tandem::analysis {

/// Reads UTF-8 text whose first row names the columns, split at whichever of tab, semicolon and comma that row has
/// most of. A byte-order mark, spaces around a cell and empty rows are ignored. A refusal names the line.
Result<Table> parse_table(std::string_view text);

/// As parse_table; a refusal also names the file.
Result<Table> read_table(const std::filesystem::path& path);

}  // namespace tandem::analysis
