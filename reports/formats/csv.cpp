#include "reports/formats/csv.hpp"

#include <algorithm>
#include <string_view>
#include <vector>

namespace tandem::reports {
namespace {

bool looks_like_formula(std::string_view cell) {
  return !cell.empty() && std::ranges::count(std::string_view{"=+-@\t\r"}, cell.front()) > 0 &&
         !analysis::to_number(cell);
}

/// Semicolons and tabs too, because a spreadsheet may be set to split at them.
bool needs_quotes(char byte) {
  return byte == ',' || byte == ';' || byte == '\t' || byte == '"' || byte == '\r' || byte == '\n';
}

void append_cell(std::string& line, std::string_view cell) {
  const bool quoted = std::ranges::any_of(cell, needs_quotes);
  if (quoted) line += '"';
  if (looks_like_formula(cell)) line += '\'';
  for (std::size_t quote = 0; quoted && (quote = cell.find('"')) != std::string_view::npos;
       cell.remove_prefix(quote + 1)) {
    line.append(cell.substr(0, quote + 1)) += '"';
  }
  line += cell;
  if (quoted) line += '"';
}

}  // namespace

std::string csv_line(std::span<const std::string> cells) {
  std::string line;
  line.reserve(cells.size() * 20);
  for (std::size_t column = 0; column < cells.size(); ++column) {
    if (column > 0) line += ',';
    append_cell(line, cells[column]);
  }
  return line + "\r\n";
}

std::string to_csv(const analysis::Table& table) {
  std::string text = csv_line(table.columns());
  std::vector<std::string> cells(table.columns().size());
  for (std::size_t row = 0; row < table.row_count(); ++row) {
    for (std::size_t column = 0; column < cells.size(); ++column) cells[column] = table.cell(row, column);
    text += csv_line(cells);
  }
  return text;
}

}  // namespace tandem::reports
