#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tandem::analysis {

enum class DecimalMark : std::uint8_t { point, comma };

inline DecimalMark other_than(DecimalMark mark) {
  return mark == DecimalMark::point ? DecimalMark::comma : DecimalMark::point;
}

/// Rows of text under named columns. All cells share one buffer, so a cell costs its text and one offset.
class Table {
 public:
  Table() = default;
  explicit Table(std::vector<std::string> columns, DecimalMark usual_mark = DecimalMark::point)
      : columns_{std::move(columns)}, usual_mark_{usual_mark} {}

  /// Throws std::invalid_argument unless there is one cell for each column, and std::length_error past 4 GB of text.
  void add_row(std::span<const std::string_view> cells, std::size_t line);
  void add_row(const std::vector<std::string>& cells);
  /// After the others.
  void add_column(std::string name, const std::function<std::string(std::size_t row)>& cell_at);

  const std::vector<std::string>& columns() const { return columns_; }
  std::optional<std::size_t> find_column(std::string_view name) const;
  std::size_t row_count() const { return lines_.size(); }

  /// Where the row starts in its file, counting from 1.
  std::uint32_t line(std::size_t row) const { return lines_[row]; }

  /// The one that goes with its file's separator.
  DecimalMark usual_mark() const { return usual_mark_; }

  /// Valid until a row is added.
  std::string_view cell(std::size_t row, std::size_t column) const {
    const std::size_t index = (row * columns_.size()) + column;
    return std::string_view{text_}.substr(starts_[index], starts_[index + 1] - starts_[index]);
  }

  /// In a file with value labels, a cell holds the label, which stands for this code. Other text stands for itself.
  std::string_view code_of(std::size_t column, std::string_view text) const;
  void add_code(std::size_t column, std::string label, std::string code);

  /// What of its file was left out, or read in a special way.
  const std::vector<std::string>& notes() const { return notes_; }
  void add_note(std::string note) { notes_.push_back(std::move(note)); }

  /// Compares names and cells, and not how they were saved.
  bool operator==(const Table& other) const {
    return columns_ == other.columns_ && text_ == other.text_ && starts_ == other.starts_;
  }

 private:
  std::vector<std::string> columns_;
  std::string text_;
  std::vector<std::uint32_t> starts_{0};
  std::vector<std::uint32_t> lines_;
  DecimalMark usual_mark_ = DecimalMark::point;
  std::map<std::size_t, std::map<std::string, std::string, std::less<>>> codes_;  ///< By column and label.
  std::vector<std::string> notes_;
};

/// Empty or "NA".
inline bool is_missing(std::string_view cell) { return cell.empty() || cell == "NA"; }

/// The finite number that the whole cell spells, if it does.
std::optional<double> to_number(std::string_view cell);

}  // namespace tandem::analysis
