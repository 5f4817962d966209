#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/table/table.hpp"
#include "support/result.hpp"

namespace tandem::analysis {

struct ReadOptions {
  /// The header is the row that has these names. If any are given, the table has only them and its first column.
  std::vector<std::string> columns;
  std::string encoding = "UTF-8";  ///< As iconv names it. A byte-order mark overrides it.
  std::string sheet;               ///< A name, or a position from 1. By default, the first that is not hidden.
  bool row_names = false;          ///< Each row of text starts with a cell that the header has no name for.
  std::set<std::size_t> skipped_lines;
  std::set<std::size_t> kept_lines;  ///< Data, even if they look like part of the header.
};

/// Reads an xlsx workbook, a file of SPSS, Stata or SAS, or text split at commas, semicolons, tabs or bars. Titles
/// above the header, questions' wording below it, empty rows and spaces around a cell are left out. A refusal names the
/// line.
Result<Table> parse_table(std::string_view bytes, const ReadOptions& options = {});

/// As parse_table; a refusal also names the file.
Result<Table> read_table(const std::filesystem::path& path, const ReadOptions& options = {});

}  // namespace tandem::analysis
