#include "analysis/table/lookup.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "analysis/reading/spelling.hpp"

namespace tandem::analysis {

std::size_t column_named(const Table& table, std::string_view name) {
  return position_of_column(table.columns(), name);
}

std::vector<std::size_t> rows_passing(const Table& table, const std::vector<Filter>& filters) {
  std::map<std::size_t, std::set<std::string_view>> wanted;
  for (const Filter& filter : filters) wanted[column_named(table, filter.column)].insert(filter.value);
  std::vector<std::size_t> rows;
  for (std::size_t row = 0; row < table.row_count(); ++row) {
    const auto passes = [&](const auto& one) { return one.second.contains(table.cell(row, one.first)); };
    if (std::ranges::all_of(wanted, passes)) rows.push_back(row);
  }
  return rows;
}

}  // namespace tandem::analysis
