#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "analysis/reading/read_table.hpp"
#include "support/result.hpp"

// From the rows of a file, whatever its format, to a table.

namespace tandem::analysis {

/// A row as its file has it, with each cell trimmed.
struct Record {
  /// Says that a cell is not as it was saved.
  struct Remark {
    std::size_t column = 0;
    std::string_view read_as;  ///< A literal.
    auto operator<=>(const Remark&) const = default;
  };

  std::size_t line = 0;
  std::vector<std::string> cells;
  std::vector<Remark> remarks;

  /// Empty past the last.
  std::string_view cell(std::size_t column) const { return column < cells.size() ? cells[column] : std::string_view{}; }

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
  /// The opening records are only looked at, and the options must outlive it.
  TableBuilder(std::span<const Record> opening, std::size_t header, const ReadOptions& options, DecimalMark usual_mark);

  /// Cells that the record lacks are empty.
  void add(const Record& record);
  Table finish() &&;

  /// Where a column of the table is in the records.
  std::size_t source_of(std::size_t column) const { return kept_[column]; }

 private:
  struct Tally {
    std::size_t first_line = 0;
    std::size_t count = 0;
  };

  const ReadOptions* options_;
  Record header_;
  std::size_t last_heading_ = 0;  ///< Its line.
  std::vector<std::size_t> skipped_;
  std::map<Record::Remark, Tally> remarks_;
  std::vector<std::size_t> kept_;
  Table table_;
  std::vector<std::string_view> row_;  ///< Room for `add`.
};

}  // namespace tandem::analysis
