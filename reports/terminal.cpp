#include "reports/terminal.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/text.hpp"

namespace tandem::reports {

std::string to_string(const Grid& grid) {
  std::vector<std::size_t> widths(grid.header.size());
  const auto make_room = [&](const Grid::Row& row) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], character_count(to_string(row[column])));
    }
  };
  make_room(grid.header);
  for (const Grid::Group& group : grid.groups) std::ranges::for_each(group.rows, make_room);

  std::string text = grid.title + "\n\n";
  const auto print = [&](const Grid::Row& row) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      const std::string cell = to_string(row[column]);
      text += column < grid.label_columns ? fmt::format("  {:<{}}", cell, widths[column])
                                          : fmt::format("  {:>{}}", cell, widths[column]);
    }
    text += '\n';
  };
  print(grid.header);
  for (const Grid::Group& group : grid.groups) {
    if (!group.title.empty()) text += to_string(group.title) + '\n';
    std::ranges::for_each(group.rows, print);
  }
  return grid.note.empty() ? text : text + '\n' + to_string(grid.note) + '\n';
}

}  // namespace tandem::reports
