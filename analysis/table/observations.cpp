#include "analysis/table/observations.hpp"

#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>

#include "analysis/table/lookup.hpp"

namespace tandem::analysis {

Labels labels_in(const Table& table, std::string_view column) {
  const std::size_t position = column_named(table, column);
  Labels labels{.column = std::string{column}};
  labels.of_row.reserve(table.row_count());
  boost::unordered_flat_map<std::string_view, std::uint32_t> numbers;
  for (std::size_t row = 0; row < table.row_count(); ++row) {
    const auto next = static_cast<std::uint32_t>(numbers.size());
    labels.of_row.push_back(numbers.try_emplace(table.cell(row, position), next).first->second);
  }
  labels.names.reserve(numbers.size());
  for (std::size_t row = 0; labels.names.size() < numbers.size(); ++row) {
    if (labels.of_row[row] == labels.names.size()) labels.names.emplace_back(table.cell(row, position));
  }
  return labels;
}

const Labels& Observations::labels_of(std::string_view column) const {
  return labels.at(static_cast<std::size_t>(std::ranges::find(labels, column, &Labels::column) - labels.begin()));
}

}  // namespace tandem::analysis
