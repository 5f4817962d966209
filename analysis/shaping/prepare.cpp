#include "analysis/shaping/prepare.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <ranges>
#include <set>
#include <span>
#include <utility>

#include "analysis/reading/spelling.hpp"
#include "analysis/shaping/aggregate.hpp"
#include "analysis/shaping/selection.hpp"
#include "analysis/tests/mixed_model.hpp"
#include "support/text.hpp"

namespace tandem::analysis {
namespace {

std::size_t wide_factor_count(const Shaping& shaping) {
  return shaping.wide.empty() ? 0 : shaping.wide.front().levels.size();
}

/// The columns of ids and levels that the table itself has. The first names in `within` are those of wide factors.
std::vector<std::string> own_label_columns(const Request& request, const Shaping& shaping) {
  std::vector<std::string> names = label_columns(request);
  names.erase(names.begin(),
              names.begin() + static_cast<std::ptrdiff_t>(std::min(wide_factor_count(shaping), request.within.size())));
  if (request.of_text()) std::erase(names, request.dv);
  if (!shaping.wide.empty()) std::erase(names, request.rater);
  return names;
}

std::vector<std::string> number_columns(const Request& request, const Shaping& shaping) {
  if (shaping.wide.empty())
    return shaping.items.empty() && !request.dv.empty() ? std::vector{request.dv} : shaping.items;
  std::vector<std::string> names(shaping.wide.size());
  std::ranges::transform(shaping.wide, names.begin(), &WideColumn::column);
  return names;
}

/// The columns that the wide ones become.
std::vector<std::string> wide_factors_of(const Request& request, const Shaping& shaping) {
  if (shaping.wide.empty()) return {};
  if (request.test->takes("--rater")) return {request.rater};
  return {request.within.begin(), request.within.begin() + static_cast<std::ptrdiff_t>(wide_factor_count(shaping))};
}

Request completed(Request request, const Shaping& shaping) {
  const std::size_t wide_factors = wide_factor_count(shaping);
  const bool of_raters = request.test->takes("--rater");
  if (of_raters && wide_factors > 0 && request.rater.empty()) request.rater = fresh_name("rater", request);
  while (!of_raters && request.within.size() < wide_factors) {
    const std::string name = wide_factors == 1 ? "condition" : fmt::format("factor{}", request.within.size() + 1);
    request.within.push_back(fresh_name(name, request));
  }
  if (request.dv.empty())
    request.dv = fresh_name(shaping.aggregate == Aggregate::count ? "count"
                            : shaping.items.empty()               ? "value"
                                                                  : "score",
                            request);
  if (request.id.empty() && request.test != &model_test) {
    // Nothing links one row to another, so a factor's levels are just groups of rows.
    if (wide_factors == 0) {
      request.between.insert(request.between.end(), request.within.begin(), request.within.end());
      request.within.clear();
    }
    request.id = fresh_name("line", request);
  }
  return request;
}

/// 0 for each cell that has anything in it, since text can be counted too.
std::vector<std::vector<double>> filled_cells(Selection& selection, const std::vector<std::string>& columns) {
  std::vector<std::vector<double>> all;
  for (const std::string& column : columns) {
    selection.clear_missing(column, true);
    const Labels& labels = selection.labels(column);
    all.emplace_back();
    for (const std::size_t row : selection.rows()) all.back().push_back(is_missing(labels.at(row)) ? missing_value : 0);
  }
  return all;
}

/// For each wide column, or for the one measure, its value in each of the rows.
std::vector<std::vector<double>> measures_in(Selection& selection, const Request& request, const Shaping& shaping) {
  const std::vector<std::size_t>& rows = selection.rows();
  const std::vector<std::string> names = number_columns(request, shaping);
  if (request.of_text() || names.empty())
    return {std::max<std::size_t>(1, names.size()), std::vector<double>(rows.size())};
  if (shaping.aggregate == Aggregate::count && shaping.items.empty()) return filled_cells(selection, names);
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

/// A measure that is text, for each of its columns in each row of the table.
Labels text_labels(std::string name, Selection& selection, const std::vector<std::string>& columns, std::size_t rows) {
  Labels all{.column = std::move(name), .of_row = std::vector<std::uint32_t>(rows * columns.size())};
  std::map<std::string, std::uint32_t> numbers;
  for (std::size_t place = 0; const std::string& column : columns) {
    selection.clear_missing(column, true);
    const Labels& own = selection.labels(column);
    std::vector<std::uint32_t> renumbered;
    for (const std::string& text : own.names) {
      const auto [found, is_new] = numbers.try_emplace(is_missing(text) ? "" : folded(text), numbers.size());
      if (is_new) all.names.push_back(text);
      renumbered.push_back(found->second);
    }
    for (std::size_t row = 0; row < rows; ++row)
      all.of_row[(row * columns.size()) + place] = renumbered[own.of_row[row]];
    ++place;
  }
  return all;
}

/// One for each row of the table or, if it is wide, for each wide column of each row.
Observations observations_of(const Table& table, Selection& selection, const Request& given, const Request& request,
                             const Shaping& shaping) {
  const std::size_t per_row = std::max<std::size_t>(1, shaping.wide.size());
  Observations all;
  for (const std::string& column : own_label_columns(given, shaping)) {
    selection.clear_missing(column, request.test->of_rows || std::ranges::count(request.between, column) > 0);
    all.labels.emplace_back(repeated(selection.labels(column), per_row)).column = column;
  }
  for (std::size_t factor = 0; const std::string& name : wide_factors_of(request, shaping))
    all.labels.push_back(wide_labels(name, factor++, shaping, table.row_count()));
  if (request.of_text())
    all.labels.push_back(text_labels(request.dv, selection, number_columns(given, shaping), table.row_count()));
  if (given.id != request.id) all.labels.push_back(repeated(line_labels(request.id, table), per_row));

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
  for (const std::string& column : covariate_columns(request)) {
    Numbers& numbers =
        all.covariates.emplace_back(Numbers{.column = column, .of_row = std::vector(all.rows.size(), missing_value)});
    for (auto row = kept.begin(); const double value : selection.numbers_of(column))
      std::ranges::fill(std::span{numbers.of_row}.subspan(*row++ * per_row, per_row), value);
  }
  return all;
}

bool names_ids(const std::string& column) {
  static constexpr auto words =
      std::to_array<std::string_view>({"id", "pid", "participant", "participantid", "participant_id", "subject",
                                       "subject_id", "subj", "user", "userid", "user_id", "person"});
  return std::ranges::count(words, folded(column)) > 0;
}

/// A test with no ids counts each row as a person, which a first column of ids that repeat belies.
void require_a_row_each(const Table& table, Selection& selection, const Request& request) {
  const std::string& first = table.columns().front();
  if (!names_ids(first) || !request.team.empty()) return;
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

/// A formula takes a column as a factor unless it is told otherwise.
void note_factors_of_numbers(const Observations& all, const Request& request, std::vector<std::string>& notes) {
  constexpr std::size_t fewest_levels = 4;
  for (const std::string& column : request.model.predictors()) {
    if (std::ranges::count(request.numeric, column) > 0) continue;
    const std::vector<std::string>& levels = all.labels_of(column).names;
    if (levels.size() >= fewest_levels &&
        std::ranges::all_of(levels, [](const std::string& level) { return is_missing(level) || to_number(level); }))
      notes.push_back(fmt::format(
          R"(Took "{}" as a factor, though its levels are numbers. For a slope, give it in --numeric.)", column));
  }
}

/// The rows of one participant are alike, which a model must allow for by their id or by a group that holds them.
void require_term_for_ids(const Observations& all, const Request& request) {
  if (request.id.empty() || std::ranges::count(request.model.predictors(), request.id) > 0) return;
  const Labels& ids = all.labels_of(request.id);
  const auto holds_them = [&](const std::string& column) {
    const Labels& groups = all.labels_of(column);
    std::map<std::uint32_t, std::uint32_t> of_id;
    return std::ranges::all_of(std::views::iota(std::size_t{0}, all.rows.size()), [&](std::size_t row) {
      return !all.rows[row].kept ||
             of_id.try_emplace(ids.of_row[row], groups.of_row[row]).first->second == groups.of_row[row];
    });
  };
  if (std::ranges::any_of(request.model.random,
                          [&](const RandomTerm& term) { return std::ranges::any_of(term.group, holds_them); }))
    return;
  std::set<std::uint32_t> seen;
  for (std::size_t row = 0; row < all.rows.size(); ++row) {
    if (!all.rows[row].kept || seen.insert(ids.of_row[row]).second) continue;
    throw Refusal{
        fmt::format(R"("{}" has several rows, which this model would count as independent. Add (1 | {}) to it.)",
                    ids.at(row), request.id)};
  }
}

void note_risks_of_model(const Table& table, const Prepared& prepared, std::vector<std::string>& notes) {
  const Request& request = prepared.request;
  const auto is_yes_or_no = [](const Observation& row) {
    return std::isnan(row.value) || row.value == 0 || row.value == 1;
  };
  if (request.family == ModelFamily::gaussian && std::ranges::all_of(prepared.observations.rows, is_yes_or_no))
    notes.push_back(
        fmt::format(R"(Fitted a linear model, though "{}" is only 0 or 1. For a logistic one, add --family binomial.)",
                    request.dv));
  if (!request.model.random.empty() || !request.id.empty()) return;
  const std::string& first = table.columns().front();
  notes.push_back(
      fmt::format("The formula has no random term, so each row counts as one participant. If people have several, add "
                  "one such as (1 | {}).",
                  names_ids(first) ? first : "id"));
}

void transform_values(Prepared& prepared, const Shaping& shaping) {
  Observations& all = prepared.observations;
  const Request& request = prepared.request;
  if (shaping.logarithm && !shaping.aggregates_first()) take_logarithms(all, *shaping.logarithm, request.dv);
  if (shaping.aggregate) all = aggregated(std::move(all), *shaping.aggregate, request);
  if (const std::size_t added = shaping.aggregate == Aggregate::count ? add_zero_counts(all, request) : 0; added > 0)
    prepared.notes.push_back(fmt::format("Counted 0 in {} in which a participant has no row.", counted(added, "cell")));
  if (shaping.logarithm && shaping.aggregates_first()) take_logarithms(all, *shaping.logarithm, request.dv);
  if (shaping.logarithm)
    prepared.request.dv = fresh_name(
        fmt::format("{} {}", logarithm_names.at(static_cast<std::size_t>(*shaping.logarithm)), request.dv), request);
}

std::optional<Refusal> lacks_id(const Request& request, const Shaping& shaping) {
  if (!shaping.excluded.empty()) return Refusal{"--exclude needs --id, the column that names the participant."};
  if (!shaping.ids_per.empty()) return Refusal{"--ids-per needs --id, the column that names the participant."};
  if (!shaping.wide.empty()) return std::nullopt;
  if (request.test->takes("--rater")) return Refusal{"Agreement needs --id, the column that names what was rated."};
  const bool links_rows = !request.within.empty() && (request.test != &describe_test || !request.team.empty());
  if (links_rows || (shaping.aggregate && request.model.random.empty()))
    return Refusal{"This analysis needs --id, the column that names the participant."};
  return std::nullopt;
}

std::optional<Refusal> unsuitable_for_rows(const Request& request, const Shaping& shaping) {
  if (request.test == &model_test && request.within.size() != wide_factor_count(shaping)) {
    return Refusal{shaping.wide.empty()
                       ? "--model takes its factors from the formula, and no --within."
                       : "With --model, name the factors of --wide in --within, as the formula has them."};
  }
  if (request.of_text() && (shaping.aggregate || shaping.logarithm || !shaping.items.empty()))
    return Refusal{"This test counts categories, so it takes no --aggregate, --transform or --score."};
  return std::nullopt;
}

}  // namespace

std::optional<Refusal> unsuitable(const Request& request, const Shaping& shaping) {
  const bool wide = !shaping.wide.empty();
  if (wide && !shaping.items.empty()) return Refusal{"Give --wide or --score, but not both."};
  if (!wide && shaping.items.empty() && request.dv.empty() && shaping.aggregate != Aggregate::count) {
    return Refusal{request.test == &model_test
                       ? "Start the formula with the column to analyse, as in y ~ mode, or give it in --dv."
                       : "Name the column to analyse with --dv, or a column for each condition with --wide."};
  }
  if (auto refusal = unsuitable_for_rows(request, shaping)) return refusal;
  if (auto refusal = request.id.empty() ? lacks_id(request, shaping) : std::nullopt) return refusal;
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
  std::ranges::copy(covariate_columns(request), std::back_inserter(names));
  for (const Filter& filter : request.where) names.push_back(filter.column);
  for (const Recode& recode : shaping.recodes) names.push_back(recode.column);
  for (const Restriction& restriction : shaping.restrictions) names.push_back(restriction.column);
  for (const auto* outer : {&shaping.ids_per, &shaping.teams_per})
    names.insert(names.end(), outer->begin(), outer->end());
  for (const Split& split : shaping.splits) {
    for (const std::string& factor : split.factors) std::erase(names, factor);
    names.push_back(split.column);
  }
  return names;
}

std::string fresh_name(std::string name, const Request& request) {
  std::vector<std::string> taken = label_columns(request);
  taken.push_back(request.dv);
  std::ranges::copy(covariate_columns(request), std::back_inserter(taken));
  while (std::ranges::find(taken, name) != taken.end()) name += '_';
  return name;
}

Result<Prepared> prepare(const Table& table, const Request& request, const Shaping& shaping) {
  if (const auto refusal = unsuitable(request, shaping)) return *refusal;
  try {
    Selection selection{table, request, shaping, number_columns(request, shaping)};
    const bool row_each =
        request.id.empty() && shaping.wide.empty() && request.test != &describe_test && request.test != &model_test;
    if (row_each) require_a_row_each(table, selection, request);
    Request whole = completed(request, shaping);
    whole.where.clear();
    Observations all = observations_of(table, selection, request, whole, shaping);

    std::vector<std::string> notes = selection.notes();
    if (row_each) notes.emplace_back("No column of ids was named, so each row counts as one participant.");
    note_factors_of_numbers(all, whole, notes);
    Prepared prepared{.observations = std::move(all), .request = std::move(whole), .notes = std::move(notes)};
    transform_values(prepared, shaping);
    if (request.test == &model_test) {
      require_term_for_ids(prepared.observations, prepared.request);
      note_risks_of_model(table, prepared, prepared.notes);
    }
    if (is_team_model(prepared.request)) prepared.request = as_team_model(prepared.request);
    if (prepared.request.test == &model_test) prepared.request.within.clear();
    return prepared;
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
