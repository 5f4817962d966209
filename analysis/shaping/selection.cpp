#include "analysis/shaping/selection.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/unordered/unordered_flat_map.hpp>
#include <functional>
#include <numeric>
#include <ranges>
#include <set>

#include "analysis/lookup.hpp"
#include "analysis/reading/spelling.hpp"

namespace tandem::analysis {
namespace {

/// Makes one label, with the first one's name, of those whose names have the same key.
Labels joined_by(Labels labels, const auto& key_of) {
  boost::unordered_flat_map<std::string, std::uint32_t> numbers;
  numbers.reserve(labels.names.size());
  std::vector<std::uint32_t> new_numbers;
  new_numbers.reserve(labels.names.size());
  for (std::string& name : labels.names) {
    const auto [found, is_new] = numbers.try_emplace(key_of(name), static_cast<std::uint32_t>(numbers.size()));
    if (is_new) name.swap(labels.names[found->second]);
    new_numbers.push_back(found->second);
  }
  labels.names.resize(numbers.size());
  for (std::uint32_t& label : labels.of_row) label = new_numbers[label];
  return labels;
}

/// Adds a note if it joins any texts.
Labels folded_labels(const Table& table, std::size_t column, std::vector<std::string>& notes) {
  Labels labels = labels_in(table, table.columns()[column]);
  const std::size_t spellings = labels.names.size();
  labels = joined_by(std::move(labels), [](const std::string& name) { return is_missing(name) ? name : folded(name); });
  if (labels.names.size() == spellings) return labels;

  const auto respelt = [&](std::size_t row) { return labels.at(row) != table.cell(row, column); };
  const auto rows = std::views::iota(std::size_t{0}, table.row_count());
  const std::size_t row = *std::ranges::find_if(rows, respelt);
  notes.push_back(fmt::format(
      R"(line {}: Read "{}" in "{}" as "{}", which differs only in how it was typed. Cells read so: {}.)",
      table.line(row), table.cell(row, column), labels.column, labels.at(row), std::ranges::count_if(rows, respelt)));
  return labels;
}

/// The labels that the values name. A value that is no label may be several, between commas.
std::set<std::uint32_t> labels_named(const Labels& labels, const std::vector<std::string>& values,
                                     std::string_view column) {
  boost::unordered_flat_map<std::string, std::uint32_t> numbers;
  for (std::uint32_t label = 0; label < labels.names.size(); ++label)
    numbers.emplace(folded(labels.names[label]), label);
  std::set<std::uint32_t> named;
  for (const std::string& value : values) {
    const bool whole = value.empty() || numbers.contains(folded(value));
    for (const std::string& part : whole ? std::vector{value} : split(value, ',')) {
      const auto found = numbers.find(folded(part));
      if (found == numbers.end()) {
        throw Refusal{fmt::format(R"(No row has "{}" in "{}". It has {}.)", part, column, quoted_list(labels.names))};
      }
      named.insert(found->second);
    }
  }
  return named;
}

/// Labels that end up with one name become one.
Labels renamed(Labels old, const std::map<std::uint32_t, std::string>& new_names) {
  for (const auto& [label, name] : new_names) old.names[label] = name;
  return joined_by(std::move(old), std::identity{});
}

/// A spreadsheet's last rows may sum up the others, and would pass for participants.
void refuse_totals(const Table& table, const std::vector<std::size_t>& rows) {
  constexpr std::size_t last_rows = 5;
  constexpr std::array<std::string_view, 10> words{"total", "totals",  "grandtotal", "sum",    "mean",
                                                   "means", "average", "median",     "gesamt", "mittelwert"};
  for (const std::size_t row : rows | std::views::reverse | std::views::take(last_rows)) {
    const std::string_view text = table.cell(row, 0);
    const auto repeats = [&](std::size_t other) { return other != row && table.cell(other, 0) == text; };
    std::string word = folded(text);
    if (word.ends_with(':')) word.pop_back();
    if (std::ranges::find(words, word) == words.end() || std::ranges::any_of(rows, repeats)) continue;
    throw Refusal{fmt::format(
        R"(line {}: "{}" looks like a row of totals. Remove it, or leave it out with --exclude or --where.)",
        table.line(row), text)};
  }
}

}  // namespace

Selection::Selection(const Table& table, const Request& request, const Shaping& shaping)
    : table_{&table}, rows_(table.row_count()) {
  if (rows_.empty()) throw Refusal{"The table has a header, but no participant's row below it."};
  std::iota(rows_.begin(), rows_.end(), 0);
  recode(shaping.recodes);
  keep_where(request.where);
  if (!shaping.excluded.empty()) {
    const Labels& ids = labels(request.id);
    const std::set<std::uint32_t> excluded = labels_named(ids, shaping.excluded, request.id);
    std::erase_if(rows_, [&](std::size_t row) { return excluded.contains(ids.of_row[row]); });
  }
  if (rows_.size() < table.row_count()) {
    notes_.push_back(fmt::format("Kept {} of {} rows.", rows_.size(), table.row_count()));
  }
  refuse_totals(table, rows_);
}

const Labels& Selection::labels(std::string_view column) {
  const std::size_t position = column_named(*table_, column);
  if (!labels_.contains(position)) labels_[position] = folded_labels(*table_, position, notes_);
  return labels_[position];
}

void Selection::recode(const std::vector<Recode>& recodes) {
  std::map<std::size_t, std::map<std::uint32_t, std::string>> new_names;  // All at once, so that two can swap.
  for (const Recode& one : recodes) {
    for (const std::uint32_t label : labels_named(labels(one.column), one.values, one.column)) {
      new_names[column_named(*table_, one.column)][label] = one.name;
    }
  }
  for (const auto& [position, names] : new_names) labels_[position] = renamed(std::move(labels_[position]), names);
}

void Selection::keep_where(const std::vector<Filter>& filters) {
  std::map<std::size_t, std::vector<std::string>> values;
  for (const Filter& filter : filters) values[column_named(*table_, filter.column)].push_back(filter.value);
  for (const auto& [position, wanted] : values) {
    const std::string& name = table_->columns()[position];
    const Labels& column = labels(name);
    const std::set<std::uint32_t> kept = labels_named(column, wanted, name);
    std::erase_if(rows_, [&](std::size_t row) { return !kept.contains(column.of_row[row]); });
  }
}

}  // namespace tandem::analysis
