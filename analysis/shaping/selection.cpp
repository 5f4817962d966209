#include "analysis/shaping/selection.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/unordered/unordered_flat_map.hpp>
#include <cmath>
#include <functional>
#include <numeric>
#include <ranges>
#include <set>

#include "analysis/reading/quantity.hpp"
#include "analysis/reading/spelling.hpp"
#include "analysis/table/lookup.hpp"
#include "support/text.hpp"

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

/// Labels that end up with one name become one.
Labels renamed(Labels old, const std::map<std::uint32_t, std::string>& new_names) {
  for (const auto& [label, name] : new_names) old.names[label] = name;
  return joined_by(std::move(old), std::identity{});
}

std::vector<std::size_t> lines_of(const Table& table, std::vector<std::size_t> rows) {
  for (std::size_t& row : rows) row = table.line(row);
  return rows;
}

bool holds(double value, Restriction::Relation relation, double limit) {
  using enum Restriction::Relation;
  if (value == limit) return relation == at_most || relation == at_least;
  return relation == at_most || relation == below ? value < limit : value > limit;
}

}  // namespace

Selection::Selection(const Table& table, const Request& request, const Shaping& shaping,
                     const std::vector<std::string>& measured)
    : table_{&table}, shaping_{&shaping}, rows_(table.row_count()), notes_{table.notes()} {
  if (rows_.empty()) throw Refusal{"The table has a header, but no participant's row below it."};
  std::iota(rows_.begin(), rows_.end(), 0);
  for (const std::string& name : measured) measures_.emplace_back(table, name, shaping);
  const SummaryRows doubtful = leave_out_summaries(request);
  const std::size_t count = rows_.size();
  recode(shaping.recodes);
  keep_where(request.where);
  // A row that is left out by its label need not have a number to compare.
  std::vector<Restriction> restrictions = shaping.restrictions;
  std::ranges::stable_sort(restrictions, {}, &Restriction::relation);
  for (const Restriction& restriction : restrictions) keep_within(restriction);
  nest(request.team, shaping.teams_per);
  nest(request.id, shaping.ids_per);
  if (!shaping.excluded.empty()) exclude(request.id);
  if (rows_.size() < count) notes_.push_back(fmt::format("Kept {} of {} rows.", rows_.size(), count));
  refuse_any_kept(doubtful);
}

const Labels& Selection::labels(std::string_view column) {
  const std::size_t position = column_named(*table_, column);
  if (!labels_.contains(position)) labels_[position] = folded_labels(*table_, position, notes_);
  return labels_[position];
}

std::vector<double> Selection::numbers_of(const std::string& column) {
  Shaping shaping = *shaping_;
  shaping.range.reset();
  // The labels of a scale are this column's too only if it has no numbers of its own.
  const std::size_t position = column_named(*table_, column);
  if (std::ranges::any_of(rows_, [&](std::size_t row) { return to_number(table_->cell(row, position)).has_value(); }))
    shaping.answers.clear();
  return numbers_in({{*table_, column, shaping}}, rows_, shaping, notes_).front();
}

void Selection::clear_missing(std::string_view column, bool is_group) {
  // A group can be 0 or 9 where an answer cannot.
  const auto is_code = [&](const std::string& name) {
    return (name.size() > 1 || !has_digit(name)) && std::ranges::count(shaping_->missing, name) > 0;
  };
  const Labels& old = labels(column);
  // Beside a plus sign, a dash is a level.
  const bool signs = std::ranges::count(old.names, "+") > 0;
  const auto is_blank = [&](const std::string& name) {
    constexpr auto dashes = std::to_array<std::string_view>({"-", "--", "---", "–", "—", "−"});
    return folded(name) == "n/a" || name.find_first_not_of('?') == std::string::npos ||
           (!signs && std::ranges::count(dashes, name) > 0);
  };
  std::map<std::uint32_t, std::string> cleared;
  for (std::uint32_t label = 0; label < old.names.size(); ++label) {
    const std::string& name = old.names[label];
    if (is_missing_mark(name) || (is_group && !name.empty() && (is_code(name) || is_blank(name)))) cleared[label] = "";
  }
  if (cleared.empty()) return;
  const auto is_cleared = [&](std::size_t row) { return cleared.contains(old.of_row[row]); };
  if (const auto first = std::ranges::find_if(rows_, is_cleared); first != rows_.end()) {
    if (!is_group) {
      throw Refusal{
          fmt::format(R"(line {}: "{}" in "{}" stands for a missing value. Fill it in, name it with --recode, )"
                      "or leave the row out with --where or --skip-lines.",
                      table_->line(*first), old.at(*first), old.column)};
    }
    notes_.push_back(fmt::format(R"(line {}: Read "{}" in "{}" as missing. Cells read so: {}.)", table_->line(*first),
                                 old.at(*first), old.column, std::ranges::count_if(rows_, is_cleared)));
  }
  labels_[column_named(*table_, column)] = renamed(old, cleared);
}

std::set<std::uint32_t> Selection::labels_named(std::string_view column, const std::vector<std::string>& values,
                                                std::vector<std::string>* absent) {
  const std::vector<std::string>& names = labels(column).names;
  const std::size_t position = column_named(*table_, column);
  boost::unordered_flat_map<std::string, std::uint32_t> numbers;
  for (std::uint32_t label = 0; label < names.size(); ++label) numbers.emplace(folded(names[label]), label);
  // A value label answers to its code too, and a date to its serial number.
  for (std::uint32_t label = 0; label < names.size(); ++label) {
    numbers.emplace(folded(table_->code_of(position, names[label])), label);
    const auto quantity = to_quantity(names[label], DecimalMark::point);
    if (quantity && quantity->kind == Quantity::Kind::date) numbers.emplace(fmt::to_string(quantity->value), label);
  }
  std::set<std::uint32_t> named;
  for (const std::string& value : values) {
    const bool whole = value.empty() || numbers.contains(folded(value));  // Otherwise it may be several.
    for (const std::string& part : whole ? std::vector{value} : split(value, ',')) {
      if (const auto found = numbers.find(folded(part)); found != numbers.end()) {
        named.insert(found->second);
      } else if (absent != nullptr) {
        absent->push_back(part);
      } else {
        throw Refusal{fmt::format(R"(No row has "{}" in "{}". It has {}.)", part, column, quoted_list(names))};
      }
    }
  }
  return named;
}

bool Selection::is_measured(std::size_t position) const {
  return std::ranges::count(measures_, position, &NumberColumn::position) > 0;
}

/// Returns those that are in doubt.
SummaryRows Selection::leave_out_summaries(const Request& request) {
  RowRoles roles{.measures = measures_};
  if (!request.id.empty()) {
    roles.label = column_named(*table_, request.id);
  } else if (!is_measured(0)) {
    roles.label = 0;
  }
  for (const auto* factors : {&request.within, &request.between}) {
    for (const std::string& name : *factors) {
      if (const auto position = table_->find_column(name)) roles.factors.push_back(*position);
    }
  }
  SummaryRows found = find_summary_rows(*table_, roles);
  std::erase_if(found.rows, [&](std::size_t row) { return shaping_->kept_lines.contains(table_->line(row)); });
  if (!found.certain || found.rows.empty()) return found;
  std::erase_if(rows_, [&](std::size_t row) { return std::ranges::binary_search(found.rows, row); });
  notes_.push_back(fmt::format("Left out {}, as a summary of other rows ({}).",
                               lines_named(lines_of(*table_, found.rows)), fmt::join(found.statistics, ", ")));
  return {};
}

void Selection::refuse_any_kept(const SummaryRows& summaries) const {
  std::vector<std::size_t> kept;
  std::ranges::set_intersection(summaries.rows, rows_, std::back_inserter(kept));
  if (kept.empty()) return;
  const std::vector<std::size_t> lines = lines_of(*table_, kept);
  const std::string cause = summaries.statistics.empty()
                                ? "its label"
                                : fmt::format("its values ({} of other rows)", fmt::join(summaries.statistics, ", "));
  throw Refusal{
      fmt::format("{0}: By {1}, this looks like totals or another summary, and not a participant. Leave it out "
                  "with --skip-lines {2}, or analyse it with --keep-lines {2}.",
                  lines_named(lines), cause, fmt::join(lines, ","))};
}

void Selection::recode(const std::vector<Recode>& recodes) {
  std::map<std::size_t, std::map<std::uint32_t, std::string>> new_names;  // All at once, so that two can swap.
  for (const Recode& one : recodes) {
    const std::size_t position = column_named(*table_, one.column);
    const std::string values = fmt::to_string(fmt::join(one.values, ","));
    std::vector<std::string> absent;  // Nobody need have chosen an answer.
    for (const std::uint32_t label : labels_named(one.column, {values}, is_measured(position) ? &absent : nullptr)) {
      new_names[position][label] = one.name;
    }
    if (!absent.empty()) notes_.push_back(fmt::format(R"(No row has {} in "{}".)", quoted_list(absent), one.column));
  }
  for (const auto& [position, names] : new_names) labels_[position] = renamed(std::move(labels_[position]), names);
}

void Selection::keep_where(const std::vector<Filter>& filters) {
  std::map<std::size_t, std::vector<std::string>> values;
  for (const Filter& filter : filters) values[column_named(*table_, filter.column)].push_back(filter.value);
  for (const auto& [position, wanted] : values) {
    const std::string& name = table_->columns()[position];
    const Labels& column = labels(name);
    const std::set<std::uint32_t> kept = labels_named(name, wanted);
    std::erase_if(rows_, [&](std::size_t row) { return !kept.contains(column.of_row[row]); });
  }
}

void Selection::keep_within(const Restriction& restriction) {
  if (restriction.relation == Restriction::Relation::unequal) {
    const std::set<std::uint32_t> unwanted = labels_named(restriction.column, {restriction.value});
    const Labels& column = labels(restriction.column);
    std::erase_if(rows_, [&](std::size_t row) { return unwanted.contains(column.of_row[row]); });
    return;
  }
  Shaping shaping = *shaping_;
  shaping.range.reset();
  const bool measured = is_measured(column_named(*table_, restriction.column));
  if (!measured) shaping.answers.clear();
  const std::optional<Quantity> limit =
      to_any_quantity(restriction.value, shaping.decimal_mark.value_or(DecimalMark::point));
  if (!limit) {
    throw Refusal{fmt::format(R"(--where {}: "{}" is not a number. Compare text with = or !=.)", to_string(restriction),
                              restriction.value)};
  }
  std::vector<std::string> notes;
  const std::vector<double> values =
      numbers_in({{*table_, restriction.column, shaping}}, rows_, shaping, notes).front();
  if (!measured) std::ranges::move(notes, std::back_inserter(notes_));
  std::vector<std::size_t> kept;
  for (std::size_t index = 0; index < rows_.size(); ++index) {
    if (holds(values[index], restriction.relation, limit->value)) kept.push_back(rows_[index]);
  }
  if (const auto lacking = std::ranges::count_if(values, [](double value) { return std::isnan(value); }); lacking > 0) {
    notes_.push_back(
        fmt::format(R"(Left out {} with no "{}" to compare.)", counted(lacking, "row"), restriction.column));
  }
  rows_ = std::move(kept);
}

/// Each label of the column becomes one for each level that it occurs in, named LEVEL/LABEL.
void Selection::nest(const std::string& column, const std::vector<std::string>& outer) {
  for (const std::string& name : outer | std::views::reverse) {
    const Labels& levels = labels(name);
    const Labels& inner = labels(column);
    Labels nested{.column = inner.column};
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> numbers;
    std::set<std::string> taken;
    for (std::size_t row = 0; row < table_->row_count(); ++row) {
      const auto next = static_cast<std::uint32_t>(numbers.size());
      const auto [found, is_new] = numbers.try_emplace({levels.of_row[row], inner.of_row[row]}, next);
      nested.of_row.push_back(found->second);
      if (!is_new) continue;
      std::string label = inner.at(row).empty() ? "" : levels.at(row) + '/' + inner.at(row);
      while (!label.empty() && !taken.insert(label).second) label += '\'';
      nested.names.push_back(std::move(label));
    }
    labels_[column_named(*table_, column)] = std::move(nested);
  }
  if (outer.empty()) return;
  notes_.push_back(fmt::format(R"(Took "{}" to start again in each level of {}.)", column, quoted_list(outer)));
}

void Selection::exclude(const std::string& column) {
  std::vector<std::string> absent;
  const std::set<std::uint32_t> excluded = labels_named(column, shaping_->excluded, &absent);
  const Labels& ids = labels(column);
  std::erase_if(rows_, [&](std::size_t row) { return excluded.contains(ids.of_row[row]); });
  for (const std::string& id : shaping_->ids_per.empty() ? std::vector<std::string>{} : absent) {
    const auto full =
        std::ranges::find_if(ids.names, [&](const auto& one) { return folded(one).ends_with('/' + folded(id)); });
    if (full == ids.names.end()) continue;
    throw Refusal{
        fmt::format(R"(With --ids-per, "{}" can be several people. Write it like "{}" in --exclude.)", id, *full)};
  }
  if (absent.empty()) return;
  notes_.push_back(
      fmt::format(R"(No row has {} in "{}", so there was nobody to exclude by that.)", quoted_list(absent), column));
}

}  // namespace tandem::analysis
