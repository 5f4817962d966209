#include "analysis/table/table.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <stdexcept>

namespace tandem::analysis {

void Table::add_row(std::span<const std::string_view> cells, std::size_t line) {
  if (cells.size() != columns_.size()) throw std::invalid_argument{"A row needs one cell for each column."};
  for (const std::string_view cell : cells) {
    text_ += cell;
    starts_.push_back(static_cast<std::uint32_t>(text_.size()));
  }
  if (text_.size() != starts_.back()) throw std::length_error{"A table holds at most 4 GB of text."};
  lines_.push_back(static_cast<std::uint32_t>(line));
}

void Table::add_row(const std::vector<std::string>& cells) {
  add_row(std::vector<std::string_view>{cells.begin(), cells.end()}, row_count() + 2);
}

void Table::add_column(std::string name, const std::function<std::string(std::size_t)>& cell_at) {
  Table wider{columns_};
  wider.columns_.push_back(std::move(name));
  std::vector<std::string_view> cells(wider.columns_.size());
  for (std::size_t row = 0; row < row_count(); ++row) {
    for (std::size_t column = 0; column < columns_.size(); ++column) cells[column] = cell(row, column);
    const std::string added = cell_at(row);
    cells.back() = added;
    wider.add_row(cells, line(row));
  }
  columns_ = std::move(wider.columns_);
  text_ = std::move(wider.text_);
  starts_ = std::move(wider.starts_);
}

std::optional<std::size_t> Table::find_column(std::string_view name) const {
  const auto found = std::ranges::find(columns_, name);
  if (found == columns_.end()) return std::nullopt;
  return static_cast<std::size_t>(found - columns_.begin());
}

std::string_view Table::code_of(std::size_t column, std::string_view text) const {
  const auto codes = codes_.find(column);
  if (codes == codes_.end()) return text;
  const auto found = codes->second.find(text);
  return found == codes->second.end() ? text : found->second;
}

void Table::add_code(std::size_t column, std::string label, std::string code) {
  codes_[column].emplace(std::move(label), std::move(code));
}

std::optional<double> to_number(std::string_view cell) {
  if (cell.starts_with('+') && !cell.starts_with("+-")) cell.remove_prefix(1);
  double number = 0;
  const auto [end, error] = std::from_chars(cell.begin(), cell.end(), number);
  if (error != std::errc{} || end != cell.end() || !std::isfinite(number)) return std::nullopt;
  return number;
}

}  // namespace tandem::analysis
