#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tandem::analysis {

/// Rows of text under named columns. All cells share one buffer, so a cell costs its text and one offset.
class Table {
 public:
  Table() = default;
  explicit Table(std::vector<std::string> columns) : columns_{std::move(columns)} {}

  /// Throws std::invalid_argument unless there is one cell for each column.
  void add_row(const std::vector<std::string>& cells);

  const std::vector<std::string>& columns() const { return columns_; }
  std::optional<std::size_t> find_column(std::string_view name) const;
  std::size_t row_count() const { return columns_.empty() ? 0 : (starts_.size() - 1) / columns_.size(); }

  /// Valid until a row is added.
  std::string_view cell(std::size_t row, std::size_t column) const {
    const std::size_t index = (row * columns_.size()) + column;
    return std::string_view{text_}.substr(starts_[index], starts_[index + 1] - starts_[index]);
  }

  bool operator==(const Table&) const = default;

 private:
  std::vector<std::string> columns_;
  std::string text_;
  std::vector<std::size_t> starts_{0};
};

/// Empty or "NA".
inline bool is_missing(std::string_view cell) { return cell.empty() || cell == "NA"; }

/// The finite number that the whole cell spells, if it does.
std::optional<double> to_number(std::string_view cell);

}  // namespace tandem::analysis
