#include "reports/csv.hpp"

#include <string_view>
#include <vector>

namespace tandem::reports {
namespace {

bool looks_like_formula(std::string_view cell) {
  return cell.find_first_of("=+-@\t\r") == 0 && !analysis::to_number(cell);
}

void append_cell(std::string& line, std::string_view cell) {
  // Semicolons and tabs are quoted too, because a spreadsheet may be set to split at them.
  const bool quoted = cell.find_first_of(",;\t\"\r\n") != std::string_view::npos;
  if (quoted) line += '"';
  if (looks_like_formula(cell)) line += '\'';
  for (const char character : cell) line.append(character == '"' ? 2 : 1, character);
  if (quoted) line += '"';
}

}  // namespace

std::string csv_line(std::span<const std::string> cells) {
  std::string line;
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
