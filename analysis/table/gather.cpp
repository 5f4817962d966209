#include "analysis/table/gather.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/container/flat_map.hpp>
#include <boost/container/small_vector.hpp>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numeric>
#include <optional>
#include <span>
#include <utility>

#include "analysis/table/lookup.hpp"

// The steps of gather() throw their Refusals, and gather() returns them.

namespace tandem::analysis {
namespace {

/// Pairwise tests are quadratic in the cells and an ANOVA is cubic. More than this means that a column is no factor.
constexpr std::size_t max_cells = 1000;
/// The mixed model is cubic in the levels for each team that lacks values of its own.
constexpr std::size_t max_mixed_levels = 50;

using Rows = std::span<const std::size_t>;

/// For each of the rows, a number for its label, counting from 0 in order of first appearance among them.
std::vector<std::uint32_t> renumbered(const Labels& labels, Rows rows) {
  constexpr std::uint32_t unseen = std::numeric_limits<std::uint32_t>::max();
  std::vector<std::uint32_t> of_label(labels.names.size(), unseen);
  std::vector<std::uint32_t> numbers;
  numbers.reserve(rows.size());
  for (std::uint32_t next = 0; const std::size_t row : rows) {
    std::uint32_t& number = of_label[labels.of_row[row]];
    if (number == unseen) number = next++;
    numbers.push_back(number);
  }
  return numbers;
}

/// Passes on the rows of each label in turn, in order of first appearance. It is a counting sort.
void for_each_label(const Labels& labels, Rows rows, const auto& take) {
  const std::vector<std::uint32_t> numbers = renumbered(labels, rows);
  std::vector<std::size_t> ends(labels.names.size());
  for (const std::uint32_t number : numbers) ++ends[number];
  std::exclusive_scan(ends.begin(), ends.end(), ends.begin(), std::size_t{0});
  std::vector<std::size_t> sorted(rows.size());
  for (std::size_t index = 0; index < rows.size(); ++index) sorted[ends[numbers[index]]++] = rows[index];
  for (std::size_t number = 0, start = 0; start < sorted.size(); start = ends[number++]) {
    take(Rows{sorted}.subspan(start, ends[number] - start));
  }
}

std::vector<const Labels*> labels_of_each(const Observations& observations, const std::vector<std::string>& columns) {
  std::vector<const Labels*> all;
  all.reserve(columns.size());
  for (const std::string& column : columns) all.push_back(&observations.labels_of(column));
  return all;
}

/// The cells that some columns' levels make.
class Crossing {
 public:
  /// Takes the order of levels from the whole table, and keeps those that occur in the `kept` rows.
  Crossing(const Observations& observations, const std::vector<std::string>& names, Rows kept)
      : cells_(observations.rows.size()) {
    for (const std::string& name : names) add_factor(observations.labels_of(name), kept);
    if (cell_count(factors_) > max_cells) {
      throw Refusal{fmt::format(R"("{}" has {} levels; the limit is {}. Name a column that holds conditions.)",
                                fmt::join(names, " by "), cell_count(factors_), max_cells)};
    }
  }

  const std::vector<Factor>& factors() const { return factors_; }

  /// For a row that is kept.
  std::size_t cell_of(std::size_t row) const { return cells_[row]; }

 private:
  void add_factor(const Labels& labels, Rows kept) {
    std::vector<bool> occurs(labels.names.size());
    for (const std::size_t row : kept) occurs[labels.of_row[row]] = true;

    Factor factor{.name = labels.column};
    std::vector<std::uint32_t> levels(labels.names.size());
    for (std::size_t label = 0; label < levels.size(); ++label) {
      levels[label] = static_cast<std::uint32_t>(factor.levels.size());
      if (occurs[label]) factor.levels.push_back(labels.names[label]);
    }
    const auto count = static_cast<std::uint32_t>(factor.levels.size());
    for (const std::size_t row : kept) cells_[row] = (cells_[row] * count) + levels[labels.of_row[row]];
    factors_.push_back(std::move(factor));
  }

  std::vector<std::uint32_t> cells_;  ///< By row.
  std::vector<Factor> factors_;
};

/// A participant or a team, before anyone is dropped.
struct Candidate {
  std::size_t row = 0;         ///< Its first, which gives its name, its groups and its team.
  std::vector<double> values;  ///< By within cell; empty if any is missing.
  std::vector<double> members;
};

void require_filled(const Observations& observations, Rows rows, const Labels& labels) {
  const auto empty = std::ranges::find_if(rows, [&](std::size_t row) { return labels.at(row).empty(); });
  if (empty == rows.end()) return;
  throw Refusal{fmt::format(R"(line {}: There is nothing in "{}". Fill it in or remove the row.)",
                            observations.rows[*empty].line, labels.column)};
}

/// For a participant's or a team's rows. A group, unlike a team, may really be a within factor.
void require_one_label(bool of_team, std::string_view name, Rows rows, const Labels& labels, bool is_group) {
  for (const std::size_t row : rows) {
    if (labels.of_row[row] == labels.of_row[rows.front()]) continue;
    throw Refusal{fmt::format(R"({0} {1} has both "{2}" and "{3}" in "{4}", and can belong to only one. If the names )"
                              R"(start again in each, give {5} "{4}".{6} Otherwise correct the table.)",
                              of_team ? "Team" : "Participant", name, labels.at(rows.front()), labels.at(row),
                              labels.column, of_team ? "--teams-per" : "--ids-per",
                              is_group ? " If each takes part in both, give that column in --within." : "")};
  }
}

/// One participant's values by within cell, or none if there are fewer than `fewest`.
std::vector<double> values_of(const Observations& observations, std::string_view name, Rows rows,
                              const Crossing& within, std::size_t fewest) {
  boost::container::small_flat_map<std::size_t, double, 8> by_cell;
  for (const std::size_t row : rows) {
    if (!by_cell.emplace(within.cell_of(row), observations.rows[row].value).second) {
      throw Refusal{fmt::format(
          "Participant {} has two rows for one cell; the second is on line {}. Remove one, give the "
          "column that tells them apart in --within, --where or --ids-per, or average them with --aggregate mean.",
          name, observations.rows[row].line)};
    }
  }
  if (std::cmp_less(std::ranges::count_if(by_cell, [](const auto& one) { return !std::isnan(one.second); }), fewest))
    return {};
  std::vector<double> values(cell_count(within.factors()), missing_value);
  for (const auto& [cell, value] : by_cell) values[cell] = value;
  return values;
}

std::vector<Candidate> participants_of(const Observations& observations, const Request& request, Rows rows,
                                       const Crossing& within) {
  const Labels& ids = observations.labels_of(request.id);
  const std::vector<const Labels*> between = labels_of_each(observations, request.between);
  const Labels* teams = request.team.empty() ? nullptr : &observations.labels_of(request.team);
  const std::size_t fewest = request.test->of_members ? 1 : cell_count(within.factors());

  std::vector<Candidate> participants;
  participants.reserve(ids.names.size());
  for_each_label(ids, rows, [&](Rows own) {
    const std::string& name = ids.at(own.front());
    if (teams != nullptr) require_one_label(false, name, own, *teams, false);
    for (const Labels* labels : between) require_one_label(false, name, own, *labels, true);
    Candidate participant{.row = own.front(), .values = values_of(observations, name, own, within, fewest)};
    const auto lacks = [&](const Labels* labels) { return is_missing(labels->at(participant.row)); };
    if (std::ranges::any_of(between, lacks)) participant.values.clear();
    participants.push_back(std::move(participant));
  });
  return participants;
}

/// Empty if any member's values are.
std::vector<double> mean_values(const std::vector<const Candidate*>& members) {
  if (std::ranges::any_of(members, [](const Candidate* member) { return member->values.empty(); })) return {};
  std::vector<double> means(members.front()->values.size());
  for (std::size_t cell = 0; cell < means.size(); ++cell) {
    long double sum = 0;  // So that the order of the members cannot break a tie between two means.
    for (const Candidate* member : members) sum += member->values[cell];
    means[cell] = static_cast<double>(sum / static_cast<long double>(members.size()));
  }
  return means;
}

std::vector<Candidate> teams_of(const Observations& observations, const Request& request,
                                const std::vector<Candidate>& people) {
  std::vector<std::size_t> first_rows;
  first_rows.reserve(people.size());
  for (const Candidate& person : people) first_rows.push_back(person.row);
  const Labels& names = observations.labels_of(request.team);
  const std::vector<const Labels*> between = labels_of_each(observations, request.between);

  std::vector<Candidate> teams;
  for_each_label(names, first_rows, [&](Rows own) {
    std::vector<const Candidate*> members;
    members.reserve(own.size());
    for (const std::size_t row : own) members.push_back(&*std::ranges::lower_bound(people, row, {}, &Candidate::row));
    teams.push_back({.row = own.front(), .values = mean_values(members)});
    if (teams.back().values.empty()) return;
    for (const Candidate* one : members) std::ranges::copy(one->values, std::back_inserter(teams.back().members));
    for (const Labels* labels : between) require_one_label(true, names.at(own.front()), own, *labels, true);
  });
  return teams;
}

/// Refuses one that lacks its participant, its team or a within level.
std::vector<std::size_t> kept_rows(const Observations& observations, const Request& request) {
  std::vector<std::size_t> rows;
  rows.reserve(observations.rows.size());
  for (std::size_t row = 0; row < observations.rows.size(); ++row) {
    if (observations.rows[row].kept) rows.push_back(row);
  }
  require_filled(observations, rows, observations.labels_of(request.id));
  if (!request.team.empty()) require_filled(observations, rows, observations.labels_of(request.team));
  for (const std::string& column : request.within) require_filled(observations, rows, observations.labels_of(column));
  return rows;
}

/// The labels of these rows, in the order of the whole table.
Labels labels_at(const Labels& all, Rows rows) {
  std::vector<std::uint32_t> numbers(all.names.size());
  for (const std::size_t row : rows) numbers[all.of_row[row]] = 1;
  Labels labels{.column = all.column};
  for (std::size_t label = 0; label < numbers.size(); ++label) {
    if (std::exchange(numbers[label], labels.names.size()) == 1) labels.names.push_back(all.names[label]);
  }
  labels.of_row.reserve(rows.size());
  for (const std::size_t row : rows) labels.of_row.push_back(numbers[all.of_row[row]]);
  return labels;
}

Sample rows_of(const Observations& observations, const Request& request) {
  const std::vector<const Labels*> labels = labels_of_each(observations, label_columns(request));
  Sample sample;
  std::vector<std::size_t> rows;
  for (std::size_t row = 0; row < observations.rows.size(); ++row) {
    const Observation& own = observations.rows[row];
    if (!own.kept) continue;
    if (std::isnan(own.value) ||
        std::ranges::any_of(labels, [&](const Labels* one) { return is_missing(one->at(row)); }) ||
        std::ranges::any_of(observations.covariates, [&](const Numbers& one) { return std::isnan(one.of_row[row]); })) {
      const std::string line = std::to_string(own.line);  // A wide table has several values on one.
      if (sample.dropped.empty() || sample.dropped.back() != line) sample.dropped.push_back(line);
    } else {
      rows.push_back(row);
      sample.frame.lines.push_back(own.line);
    }
  }
  for (const Labels* one : labels) sample.frame.labels.push_back(labels_at(*one, rows));
  const auto add_numbers = [&](const std::string& column, const auto& value_at) {
    Numbers& numbers =
        sample.frame.numbers.emplace_back(Numbers{.column = column, .of_row = std::vector<double>(rows.size())});
    std::ranges::transform(rows, numbers.of_row.begin(), value_at);
  };
  if (!request.of_text()) add_numbers(request.dv, [&](std::size_t row) { return observations.rows[row].value; });
  for (const Numbers& one : observations.covariates)
    add_numbers(one.column, [&](std::size_t row) { return one.of_row[row]; });
  return sample;
}

Sample sample_of(const Observations& observations, const Request& request) {
  if (request.test->of_rows) return rows_of(observations, request);
  const std::vector<std::size_t> rows = kept_rows(observations, request);
  const bool of_members = request.test->of_members;
  const Crossing within{observations, request.within, rows};
  if (of_members && cell_count(within.factors()) > max_mixed_levels) {
    throw Refusal{
        fmt::format(R"("{}" has {} levels; the mixed model's limit is {}. Name a column that holds conditions.)",
                    request.within.front(), cell_count(within.factors()), max_mixed_levels)};
  }
  const bool by_team = request.of_team_means();
  std::vector<Candidate> candidates = participants_of(observations, request, rows, within);
  if (by_team) candidates = teams_of(observations, request, candidates);

  const Labels& names = observations.labels_of(by_team ? request.team : request.id);
  Sample sample{.within = within.factors()};
  sample.units.reserve(candidates.size());
  std::vector<std::size_t> kept;
  kept.reserve(candidates.size());
  for (Candidate& candidate : candidates) {
    if (candidate.values.empty()) {
      sample.dropped.push_back(names.at(candidate.row));
    } else {
      kept.push_back(candidate.row);
      sample.units.push_back({.values = std::move(candidate.values), .members = std::move(candidate.members)});
    }
  }
  const Crossing between{observations, request.between, kept};
  sample.between = between.factors();
  for (std::size_t unit = 0; unit < kept.size(); ++unit) sample.units[unit].group = between.cell_of(kept[unit]);
  if (of_members) {
    const std::vector<std::uint32_t> teams = renumbered(observations.labels_of(request.team), kept);
    for (std::size_t unit = 0; unit < kept.size(); ++unit) sample.units[unit].team = teams[unit];
  }
  return sample;
}

/// Takes each text as it stands.
Observations observations_in(const Table& table, const Request& request) {
  Observations observations;
  for (const std::string& column : label_columns(request)) observations.labels.push_back(labels_in(table, column));
  for (std::size_t row = 0; row < table.row_count(); ++row) {
    observations.rows.push_back({.line = table.line(row), .kept = false});
  }
  const std::vector<std::size_t> kept = rows_passing(table, request.where);
  const auto numbers_in = [&](const std::string& name) {
    const std::size_t column = column_named(table, name);
    std::vector<double> numbers(table.row_count(), missing_value);
    for (const std::size_t row : kept) {
      const std::string_view text = table.cell(row, column);
      const std::optional<double> number = to_number(text);
      if (!number && !is_missing(text)) {
        const std::string who = request.id.empty() ? fmt::format("Line {}", table.line(row))
                                                   : "Participant " + observations.labels_of(request.id).at(row);
        throw Refusal{fmt::format(R"({} has "{}" in "{}", which is not a number. Leave a missing value empty.)", who,
                                  text, name)};
      }
      numbers[row] = number.value_or(missing_value);
    }
    return numbers;
  };
  const std::vector<double> values =
      request.of_text() ? std::vector<double>(table.row_count()) : numbers_in(request.dv);
  for (const std::size_t row : kept) observations.rows[row] = {.value = values[row], .line = table.line(row)};
  for (const std::string& name : covariate_columns(request))
    observations.covariates.push_back({.column = name, .of_row = numbers_in(name)});
  return observations;
}

}  // namespace

Result<Sample> gather(const Table& table, const Request& request) {
  if (const auto refusal = unsuitable(request)) return *refusal;
  try {
    return sample_of(observations_in(table, request), request);
  } catch (const Refusal& refusal) {
    return refusal;
  }
}

Result<Sample> gather(const Observations& observations, const Request& request) {
  try {
    return sample_of(observations, request);
  } catch (const Refusal& refusal) {
    return refusal;
  }
}

}  // namespace tandem::analysis
