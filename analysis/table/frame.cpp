#include "analysis/table/frame.hpp"

#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>

namespace tandem::analysis {

const Labels* Frame::labels_of(std::string_view column) const {
  const auto found = std::ranges::find(labels, column, &Labels::column);
  return found == labels.end() ? nullptr : &*found;
}

const Numbers* Frame::numbers_of(std::string_view column) const {
  const auto found = std::ranges::find(numbers, column, &Numbers::column);
  return found == numbers.end() ? nullptr : &*found;
}

Labels joined_labels(const Frame& frame, const std::vector<std::string>& columns) {
  if (columns.empty()) return {.names = {""}, .of_row = std::vector<std::uint32_t>(frame.size())};
  Labels joined = *frame.labels_of(columns.front());
  for (std::size_t next = 1; next < columns.size(); ++next) {
    const Labels& inner = *frame.labels_of(columns[next]);
    Labels both{.column = joined.column + ':' + inner.column};
    boost::unordered_flat_map<std::uint64_t, std::uint32_t> numbers;
    for (std::size_t row = 0; row < frame.size(); ++row) {
      const std::uint64_t key = (std::uint64_t{joined.of_row[row]} << 32U) | inner.of_row[row];
      const auto [found, is_new] = numbers.try_emplace(key, static_cast<std::uint32_t>(numbers.size()));
      if (is_new) both.names.push_back(joined.at(row) + ':' + inner.at(row));
      both.of_row.push_back(found->second);
    }
    joined = std::move(both);
  }
  return joined;
}

}  // namespace tandem::analysis
