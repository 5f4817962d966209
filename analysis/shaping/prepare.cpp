#include "analysis/prepare.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>
#include <cmath>
#include <span>
#include <utility>

#include "analysis/reading/spelling.hpp"
#include "analysis/shaping/numbers.hpp"
#include "analysis/shaping/selection.hpp"

namespace tandem::analysis {
namespace {

std::size_t wide_factor_count(const Shaping& shaping) {
  return shaping.wide.empty() ? 0 : shaping.wide.front().levels.size();
}

/// The columns of ids and levels that the table itself has. The first names in `within` are those of wide factors.
std::vector<std::string> label_columns(const Request& request, const Shaping& shaping) {
  const auto within = std::span{request.within}.subspan(std::min(wide_factor_count(shaping), request.within.size()));
  std::vector<std::string> names{within.begin(), within.end()};
  names.insert(names.end(), request.between.begin(), request.between.end());
  for (const std::string& name : {request.id, request.team}) {
    if (!name.empty() && std::ranges::find(names, name) == names.end()) names.push_back(name);
  }
  return names;
}

std::vector<std::string> number_columns(const Request& request, const Shaping& shaping) {
  if (shaping.wide.empty()) return shaping.items.empty() ? std::vector{request.dv} : shaping.items;
  std::vector<std::string> names(shaping.wide.size());
  std::ranges::transform(shaping.wide, names.begin(), &WideColumn::column);
  return names;
}

/// A name for a new column that the request gives no other.
std::string fresh_name(std::string name, const Request& request) {
  std::vector<std::string> taken = label_columns(request, {});
  taken.push_back(request.dv);
  while (std::ranges::find(taken, name) != taken.end()) name += '_';
  return name;
}

Request completed(Request request, const Shaping& shaping) {
  const std::size_t wide_factors = wide_factor_count(shaping);
  while (request.within.size() < wide_factors) {
    const std::string name = wide_factors == 1 ? "condition" : fmt::format("factor{}", request.within.size() + 1);
    request.within.push_back(fresh_name(name, request));
  }
  if (request.dv.empty()) request.dv = fresh_name(shaping.items.empty() ? "value" : "score", request);
  if (request.id.empty()) {
    // Nothing links one row to another, so a factor's levels are just groups of rows.
    if (wide_factors == 0) {
      request.between.insert(request.between.end(), request.within.begin(), request.within.end());
      request.within.clear();
    }
    request.id = fresh_name("line", request);
  }
  return request;
}

/// For each wide column, or for the one measure, its value in each of the rows.
std::vector<std::vector<double>> measures_in(const Table& table, const std::vector<std::size_t>& rows,
                                             const Request& request, const Shaping& shaping) {
  const std::vector<std::string> names = number_columns(request, shaping);
  std::vector<std::size_t> columns(names.size());
  std::ranges::transform(names, columns.begin(),
                         [&](const auto& name) { return position_of_column(table.columns(), name); });
  std::vector<std::vector<double>> measures = numbers_in(table, columns, rows, shaping);

  const AnswerRange range = shaping.range.value_or(AnswerRange{});
  for (std::size_t index = 0; index < names.size(); ++index) {
    const bool reversed = std::ranges::find(shaping.reversed, names[index]) != shaping.reversed.end();
    for (double& value : measures[index]) {
      if (reversed) value = range.low + range.high - value;
      if (shaping.percent) value = 100 * (value - range.low) / (range.high - range.low);
    }
  }
  if (shaping.items.empty()) return measures;

  std::vector<double> scores(rows.size());
  for (std::size_t row = 0; row < rows.size(); ++row) {
    long double sum = 0;  // So that the order of the items cannot break a tie between two scores.
    for (const std::vector<double>& item : measures) sum += item[row];
    scores[row] = static_cast<double>(sum / static_cast<long double>(measures.size()));
  }
  return {std::move(scores)};
}

std::string number_cell(double value) { return std::isnan(value) ? "" : fmt::to_string(value); }

/// Its columns are the labels, the wide factors, the id if the table has none, whether the row is kept, and the
/// measure. Rows that are not kept stay, since levels are ordered by where they first appear.
Table long_table(const Table& table, Selection& selection, const Request& given, const Request& request,
                 const Shaping& shaping) {
  std::vector<std::string> cells = label_columns(given, shaping);
  std::vector<const Labels*> labels(cells.size());
  std::ranges::transform(cells, labels.begin(), [&](const std::string& name) { return &selection.labels(name); });
  std::copy_n(request.within.begin(), wide_factor_count(shaping), std::back_inserter(cells));
  if (given.id.empty()) cells.push_back(request.id);
  for (const Filter& kept : request.where) cells.push_back(kept.column);
  cells.push_back(request.dv);

  Table result{cells};
  const std::vector<std::size_t>& rows = selection.rows();
  const std::vector<std::vector<double>> measures = measures_in(table, rows, given, shaping);
  const auto first_level = cells.begin() + std::ssize(labels);
  const auto id = first_level + static_cast<std::ptrdiff_t>(wide_factor_count(shaping));
  for (std::size_t row = 0, next = 0; row < table.row_count(); ++row) {
    const bool kept = next < rows.size() && rows[next] == row;
    for (std::size_t column = 0; column < labels.size(); ++column) cells[column] = labels[column]->at(row);
    if (given.id.empty()) *id = std::to_string(table.line(row));
    if (!request.where.empty()) cells[cells.size() - 2] = kept ? "yes" : "no";
    for (std::size_t measure = 0; measure < measures.size(); ++measure) {
      if (!shaping.wide.empty()) std::ranges::copy(shaping.wide[measure].levels, first_level);
      cells.back() = kept ? number_cell(measures[measure][next]) : "";
      result.add_row(cells, table.line(row));
    }
    next += static_cast<std::size_t>(kept);
  }
  return result;
}

/// Joins the rows that differ only in the last column, which becomes the mean of their numbers.
Table averaged(const Table& table) {
  struct Repeats {
    std::size_t first_row = 0;
    std::size_t count = 0;
    long double sum = 0;
  };
  const std::size_t last = table.columns().size() - 1;
  std::vector<Repeats> groups;
  boost::unordered_flat_map<std::string, std::size_t> positions;
  for (std::size_t row = 0; row < table.row_count(); ++row) {
    std::string key;
    for (std::size_t column = 0; column < last; ++column) key.append(table.cell(row, column)).push_back('\0');
    const auto [found, is_new] = positions.try_emplace(std::move(key), groups.size());
    if (is_new) groups.push_back({.first_row = row});
    if (const std::optional<double> value = to_number(table.cell(row, last))) {
      groups[found->second].sum += *value;
      ++groups[found->second].count;
    }
  }
  Table result{table.columns()};
  std::vector<std::string> cells(last + 1);
  for (const Repeats& group : groups) {
    for (std::size_t column = 0; column < last; ++column) cells[column] = table.cell(group.first_row, column);
    cells[last] =
        group.count == 0 ? "" : number_cell(static_cast<double>(group.sum / static_cast<long double>(group.count)));
    result.add_row(cells, table.line(group.first_row));
  }
  return result;
}

}  // namespace

std::optional<Refusal> unsuitable(const Request& request, const Shaping& shaping) {
  const bool wide = !shaping.wide.empty();
  if (wide && !shaping.items.empty()) return Refusal{"Give --wide or --score, but not both."};
  if (!wide && shaping.items.empty() && request.dv.empty()) {
    return Refusal{"Name the column to analyse with --dv, or a column for each condition with --wide."};
  }
  if (request.id.empty()) {
    if (!shaping.excluded.empty()) return Refusal{"--exclude needs --id, the column that names the participant."};
    if (!wide && (request.test != Test::describe || shaping.average_repeats || !request.team.empty())) {
      return Refusal{"This analysis needs --id, the column that names the participant."};
    }
  }
  if (!shaping.range && (shaping.percent || !shaping.reversed.empty())) {
    return Refusal{"--reverse and --percent need the lowest and highest answers, such as --range 1:5."};
  }
  const std::vector<std::string> measured = number_columns(request, shaping);
  for (const std::string& column : shaping.reversed) {
    if (std::ranges::find(measured, column) != measured.end()) continue;
    return Refusal{fmt::format(R"("{}" is in --reverse, so give it in --score, --wide or --dv too.)", column)};
  }
  return unsuitable(completed(request, shaping));
}

std::vector<std::string> columns_needed(const Request& request, const Shaping& shaping) {
  std::vector<std::string> names = label_columns(request, shaping);
  std::ranges::copy(number_columns(request, shaping), std::back_inserter(names));
  for (const Filter& filter : request.where) names.push_back(filter.column);
  for (const Recode& recode : shaping.recodes) names.push_back(recode.column);
  return names;
}

Result<Prepared> prepare(const Table& table, const Request& request, const Shaping& shaping) {
  if (const auto refusal = unsuitable(request, shaping)) return *refusal;
  try {
    Selection selection{table, request, shaping};
    Request whole = completed(request, shaping);
    whole.where.clear();
    if (selection.rows().size() < table.row_count())
      whole.where = {{.column = fresh_name("kept", whole), .value = "yes"}};
    Table rows = long_table(table, selection, request, whole, shaping);
    if (shaping.average_repeats) rows = averaged(rows);
    return Prepared{.table = std::move(rows), .request = std::move(whole), .notes = selection.notes()};
  } catch (const Refusal& refusal) {
    return refusal;
  }
}

Result<Counts> count_values(const Table& table, const Request& request, const Shaping& shaping) {
  try {
    Selection selection{table, request, shaping};
    const Labels& labels = selection.labels(request.dv);
    std::vector<ValueCount> counts;
    counts.reserve(labels.names.size());
    for (const std::string& name : labels.names) counts.push_back({.value = name});
    for (const std::size_t row : selection.rows()) ++counts[labels.of_row[row]].n;
    std::erase_if(counts, [](const ValueCount& one) { return one.n == 0; });
    return Counts{.values = std::move(counts), .notes = selection.notes()};
  } catch (const Refusal& refusal) {
    return refusal;
  }
}

}  // namespace tandem::analysis
