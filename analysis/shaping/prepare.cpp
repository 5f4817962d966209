#include "analysis/shaping/prepare.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/container_hash/hash.hpp>
#include <boost/unordered/unordered_flat_map.hpp>
#include <cmath>
#include <utility>

#include "analysis/reading/spelling.hpp"
#include "analysis/shaping/selection.hpp"

namespace tandem::analysis {
namespace {

std::size_t wide_factor_count(const Shaping& shaping) {
  return shaping.wide.empty() ? 0 : shaping.wide.front().levels.size();
}

/// The columns of ids and levels that the table itself has. The first names in `within` are those of wide factors.
std::vector<std::string> own_label_columns(Request request, const Shaping& shaping) {
  const auto wide = static_cast<std::ptrdiff_t>(std::min(wide_factor_count(shaping), request.within.size()));
  request.within.erase(request.within.begin(), request.within.begin() + wide);
  return label_columns(request);
}

std::vector<std::string> number_columns(const Request& request, const Shaping& shaping) {
  if (shaping.wide.empty()) return shaping.items.empty() ? std::vector{request.dv} : shaping.items;
  std::vector<std::string> names(shaping.wide.size());
  std::ranges::transform(shaping.wide, names.begin(), &WideColumn::column);
  return names;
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
std::vector<std::vector<double>> measures_in(Selection& selection, const Request& request, const Shaping& shaping) {
  const std::vector<std::size_t>& rows = selection.rows();
  const std::vector<std::string> names = number_columns(request, shaping);
  std::vector<std::vector<double>> measures = selection.numbers();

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

/// The labels with each row as many times over.
Labels repeated(Labels labels, std::size_t times) {
  if (times == 1) return labels;
  std::vector<std::uint32_t> of_row;
  of_row.reserve(labels.of_row.size() * times);
  for (const std::uint32_t label : labels.of_row) of_row.insert(of_row.end(), times, label);
  labels.of_row = std::move(of_row);
  return labels;
}

/// The levels of one wide factor, for each wide column of each row of the table.
Labels wide_labels(std::string column, std::size_t factor, const Shaping& shaping, std::size_t rows) {
  Table levels{{std::move(column)}};
  for (const WideColumn& wide : shaping.wide) levels.add_row({wide.levels[factor]});
  Labels labels = labels_in(levels, levels.columns().front());
  labels.of_row.resize(rows * shaping.wide.size());
  for (std::size_t row = shaping.wide.size(); row < labels.of_row.size(); ++row) {
    labels.of_row[row] = labels.of_row[row - shaping.wide.size()];
  }
  return labels;
}

/// Ids for a table that has none.
Labels line_labels(std::string column, const Table& table) {
  Labels labels{.column = std::move(column)};
  labels.names.reserve(table.row_count());
  labels.of_row.reserve(table.row_count());
  for (std::uint32_t row = 0; row < table.row_count(); ++row) {
    labels.names.push_back(std::to_string(table.line(row)));
    labels.of_row.push_back(row);
  }
  return labels;
}

/// One for each row of the table or, if it is wide, for each wide column of each row.
Observations observations_of(const Table& table, Selection& selection, const Request& given, const Request& request,
                             const Shaping& shaping) {
  const std::size_t per_row = std::max<std::size_t>(1, shaping.wide.size());
  Observations all;
  for (const std::string& column : own_label_columns(given, shaping)) {
    selection.clear_missing(column, std::ranges::count(request.between, column) > 0);
    all.labels.emplace_back(repeated(selection.labels(column), per_row)).column = column;
  }
  for (std::size_t factor = 0; factor < wide_factor_count(shaping); ++factor) {
    all.labels.push_back(wide_labels(request.within[factor], factor, shaping, table.row_count()));
  }
  if (given.id.empty()) all.labels.push_back(repeated(line_labels(request.id, table), per_row));

  const std::vector<std::size_t>& kept = selection.rows();
  const std::vector<std::vector<double>> measures = measures_in(selection, given, shaping);
  all.rows.reserve(table.row_count() * per_row);
  for (std::size_t row = 0, next = 0; row < table.row_count(); ++row) {
    const bool is_kept = next < kept.size() && kept[next] == row;
    for (const std::vector<double>& values : measures) {
      all.rows.push_back({.value = is_kept ? values[next] : missing_value, .line = table.line(row), .kept = is_kept});
    }
    next += static_cast<std::size_t>(is_kept);
  }
  return all;
}

/// A test with no ids counts each row as a person, which a first column of ids that repeat belies.
void require_a_row_each(const Table& table, Selection& selection, const Request& request) {
  static constexpr auto words =
      std::to_array<std::string_view>({"id", "pid", "participant", "participantid", "participant_id", "subject",
                                       "subject_id", "subj", "user", "userid", "user_id", "person"});
  const std::string& first = table.columns().front();
  if (std::ranges::count(words, folded(first)) == 0 || !request.team.empty()) return;
  const Labels& ids = selection.labels(first);
  std::vector<bool> seen(ids.names.size());
  for (const std::size_t row : selection.rows()) {
    if (seen[ids.of_row[row]] && !ids.at(row).empty()) {
      throw Refusal{fmt::format(R"(line {0}: "{1}" is in "{2}" twice, so a row is not a participant. Give --id "{2}".)",
                                table.line(row), ids.at(row), first)};
    }
    seen[ids.of_row[row]] = true;
  }
}

/// Joins the rows that differ only in their values, and takes the mean of those.
Observations averaged(Observations all) {
  const auto hash = [&](std::size_t row) {
    std::size_t seed = 0;
    for (const Labels& labels : all.labels) boost::hash_combine(seed, labels.of_row[row]);
    return seed;
  };
  const auto alike = [&](std::size_t a, std::size_t b) {
    const auto same = [&](const Labels& labels) { return labels.of_row[a] == labels.of_row[b]; };
    return all.rows[a].kept == all.rows[b].kept && std::ranges::all_of(all.labels, same);
  };
  struct Repeats {
    std::size_t first_row = 0;
    std::size_t count = 0;
    long double sum = 0;
  };
  std::vector<Repeats> groups;
  boost::unordered_flat_map<std::size_t, std::size_t, decltype(hash), decltype(alike)> positions{0, hash, alike};
  for (std::size_t row = 0; row < all.rows.size(); ++row) {
    const auto [found, is_new] = positions.try_emplace(row, groups.size());
    if (is_new) groups.push_back({.first_row = row});
    if (std::isnan(all.rows[row].value)) continue;
    groups[found->second].sum += all.rows[row].value;
    ++groups[found->second].count;
  }
  for (std::size_t row = 0; row < groups.size(); ++row) {
    const auto& [first_row, count, sum] = groups[row];
    for (Labels& labels : all.labels) labels.of_row[row] = labels.of_row[first_row];
    all.rows[row] = all.rows[first_row];
    if (count > 0) all.rows[row].value = static_cast<double>(sum / static_cast<long double>(count));
  }
  for (Labels& labels : all.labels) labels.of_row.resize(groups.size());
  all.rows.resize(groups.size());
  return all;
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
    if (!shaping.ids_per.empty()) return Refusal{"--ids-per needs --id, the column that names the participant."};
    const bool links_rows = !request.within.empty() && (request.test != &describe_test || !request.team.empty());
    if (!wide && (links_rows || shaping.average_repeats)) {
      return Refusal{"This analysis needs --id, the column that names the participant."};
    }
  }
  if (request.team.empty() && !shaping.teams_per.empty()) return Refusal{"--teams-per needs --team."};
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
  std::vector<std::string> names = own_label_columns(request, shaping);
  std::ranges::copy(number_columns(request, shaping), std::back_inserter(names));
  for (const Filter& filter : request.where) names.push_back(filter.column);
  for (const Recode& recode : shaping.recodes) names.push_back(recode.column);
  for (const Restriction& restriction : shaping.restrictions) names.push_back(restriction.column);
  for (const auto* outer : {&shaping.ids_per, &shaping.teams_per})
    names.insert(names.end(), outer->begin(), outer->end());
  return names;
}

std::string fresh_name(std::string name, const Request& request) {
  std::vector<std::string> taken = label_columns(request);
  taken.push_back(request.dv);
  while (std::ranges::find(taken, name) != taken.end()) name += '_';
  return name;
}

Result<Prepared> prepare(const Table& table, const Request& request, const Shaping& shaping) {
  if (const auto refusal = unsuitable(request, shaping)) return *refusal;
  try {
    Selection selection{table, request, shaping, number_columns(request, shaping)};
    const bool row_each = request.id.empty() && shaping.wide.empty() && request.test != &describe_test;
    if (row_each) require_a_row_each(table, selection, request);
    Request whole = completed(request, shaping);
    whole.where.clear();
    Observations all = observations_of(table, selection, request, whole, shaping);
    if (shaping.average_repeats) all = averaged(std::move(all));
    std::vector<std::string> notes = selection.notes();
    if (row_each) notes.emplace_back("No column of ids was named, so each row counts as one participant.");
    return Prepared{.observations = std::move(all), .request = std::move(whole), .notes = std::move(notes)};
  } catch (const Refusal& refusal) {
    return refusal;
  }
}

Result<Counts> count_values(const Table& table, const Request& request, const Shaping& shaping) {
  try {
    Selection selection{table, request, shaping, {request.dv}};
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
