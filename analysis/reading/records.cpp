#include "analysis/reading/records.hpp"

#include <algorithm>
#include <set>
#include <string_view>
#include <utility>

#include "analysis/reading/spelling.hpp"

namespace tandem::analysis {
namespace {

/// Under the columns' names, Qualtrics puts the questions' wording and, in some exports, a row of import ids.
bool is_qualtrics_heading(const Record& header, const Record& record) {
  for (std::size_t column = 0; column < std::min(header.cells.size(), record.cells.size()); ++column) {
    const std::string& name = header.cells[column];
    const std::string& cell = record.cells[column];
    if (cell.starts_with(R"({"ImportId")") || cell.starts_with("{'ImportId'")) return true;
    if ((name == "V1" && cell == "ResponseID") || (name == "StartDate" && cell == "Start Date")) return true;
    // The wording is in the survey's language, but it is never a date.
    if (name == "RecordedDate" && !is_missing(cell) && cell.find_first_of("0123456789") == std::string::npos)
      return true;
  }
  return false;
}

}  // namespace

std::size_t Record::width() const {
  std::size_t count = cells.size();
  while (count > 0 && cells[count - 1].empty()) --count;
  return count;
}

Header find_header(std::span<const Record> opening, std::span<const std::string> names) {
  std::vector<std::size_t> widths(opening.size());
  std::ranges::transform(opening, widths.begin(), &Record::width);
  std::ranges::sort(widths);
  const std::size_t usual_width = widths[(widths.size() - 1) / 2];

  std::set<std::string> wanted;
  for (const std::string& name : names) wanted.insert(folded(name));
  std::vector<std::pair<std::size_t, bool>> merits;
  for (const Record& record : opening) {
    std::set<std::string> unmet = wanted;
    for (const std::string& cell : record.cells) unmet.erase(folded(cell));
    merits.emplace_back(wanted.size() - unmet.size(), record.width() >= usual_width);
  }
  const auto best = std::ranges::max_element(merits);
  return {.position = static_cast<std::size_t>(best - merits.begin()), .names_found = best->first};
}

TableBuilder::TableBuilder(Record header, std::span<const std::string> names, DecimalMark usual_mark)
    : header_{std::move(header)} {
  header_.cells.resize(header_.width());
  std::size_t first = 0;
  while (header_.cells[first].empty()) ++first;
  std::set<std::size_t> kept;
  for (const std::string& name : names) kept.insert(position_of_column(header_.cells, name));
  for (std::size_t column = 0; column < header_.cells.size(); ++column) {
    if (names.empty() || column == first) kept.insert(column);
  }
  kept_.assign(kept.begin(), kept.end());
  for (const std::size_t column : kept_) row_.emplace_back(header_.cells[column]);
  table_ = Table{{row_.begin(), row_.end()}, usual_mark};
}

void TableBuilder::add(const Record& record) {
  if (table_.row_count() == 0 && is_qualtrics_heading(header_, record)) return;
  for (std::size_t column = 0; column < kept_.size(); ++column) {
    row_[column] = kept_[column] < record.cells.size() ? record.cells[kept_[column]] : std::string_view{};
  }
  table_.add_row(row_, record.line);
}

}  // namespace tandem::analysis
