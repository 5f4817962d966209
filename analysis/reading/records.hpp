#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/table.hpp"
#include "support/result.hpp"

// From the rows of a file, whatever its format, to a table.

namespace tandem::analysis {

/// A row as its file has it, with each cell trimmed.
struct Record {
  std::size_t line = 0;
  std::vector<std::string> cells;

  /// The number of cells up to the last that holds anything.
  std::size_t width() const;
};

/// The header is among this many of a file's first records that hold anything.
constexpr std::size_t opening_records = 100;

inline Refusal empty_table() { return Refusal{"The table is empty. It needs a row that names the columns."}; }

struct Header {
  std::size_t position = 0;
  std::size_t names_found = 0;
};

/// Of the records that have the most of these names, the first that is as wide as most records, which a title is not.
Header find_header(std::span<const Record> opening, std::span<const std::string> names);

/// Collects the records below a header.
class TableBuilder {
 public:
  /// Keeps the first column and those named, or all if none is. Throws a Refusal for a name that the header lacks.
  TableBuilder(Record header, std::span<const std::string> names, DecimalMark usual_mark);

  /// Cells that the record lacks are empty.
  void add(const Record& record);
  Table finish() && { return std::move(table_); }

 private:
  Record header_;
  std::vector<std::size_t> kept_;
  Table table_;
  std::vector<std::string_view> row_;  ///< Room for `add`.
};

}  // namespace tandem::analysis
