#include "reports/formats/terminal.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tandem::reports {
namespace {

/// The columns that the text takes up, which is two for a Chinese character. fmt knows, but tells only by padding.
std::size_t terminal_width(const std::string& text) {
  return (2 * text.size()) - fmt::formatted_size("{:<{}}", text, text.size());
}

}  // namespace

std::string printable(std::string text) {
  std::ranges::replace_if(text, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; }, ' ');
  return text;
}

std::string to_string(const Grid& grid) {
  std::vector<std::size_t> widths(grid.header.size());
  const auto make_room = [&](const Grid::Row& row) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], terminal_width(to_string(row[column])));
    }
  };
  make_room(grid.header);
  for (const Grid::Group& group : grid.groups) std::ranges::for_each(group.rows, make_room);

  std::string text = printable(grid.title) + "\n\n";
  const auto print = [&](const Grid::Row& row) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      const std::string cell = printable(to_string(row[column]));
      text += column < grid.label_columns ? fmt::format("  {:<{}}", cell, widths[column])
                                          : fmt::format("  {:>{}}", cell, widths[column]);
    }
    text += '\n';
  };
  print(grid.header);
  for (const Grid::Group& group : grid.groups) {
    if (!group.title.empty()) text += printable(to_string(group.title)) + '\n';
    std::ranges::for_each(group.rows, print);
  }
  return grid.note.empty() ? text : text + '\n' + printable(to_string(grid.note)) + '\n';
}

}  // namespace tandem::reports
