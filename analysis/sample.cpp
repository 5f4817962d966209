#include "analysis/sample.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/container/flat_map.hpp>
#include <boost/container/small_vector.hpp>
#include <boost/unordered/unordered_flat_map.hpp>
#include <cmath>
#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "analysis/reading/spelling.hpp"

// The steps of gather() throw their Refusals, and gather() returns them.

namespace tandem::analysis {
namespace {

/// Pairwise tests are quadratic in the cells and an ANOVA is cubic. More than this means that a column is no factor.
constexpr std::size_t max_cells = 1000;
/// The mixed model is cubic in the levels for each team that lacks values of its own.
constexpr std::size_t max_mixed_levels = 50;

std::vector<std::size_t> columns_named(const Table& table, const std::vector<std::string>& names) {
  std::vector<std::size_t> columns;
  columns.reserve(names.size());
  for (const std::string& name : names) columns.push_back(column_named(table, name));
  return columns;
}

/// Numbers texts in order of first appearance.
struct Numbering {
  boost::unordered_flat_map<std::string_view, std::size_t> numbers;
  std::vector<std::string_view> texts;

  std::size_t add(std::string_view text) {
    if (!texts.empty() && texts.back() == text) return texts.size() - 1;  // One id's rows usually lie together.
    const auto [found, is_new] = numbers.try_emplace(text, texts.size());
    if (is_new) texts.push_back(text);
    return found->second;
  }
};

/// The cells that some columns' levels make.
class Crossing {
 public:
  /// Takes the order of levels from the whole table, and keeps those that occur in the `kept` rows.
  Crossing(const Table& table, const std::vector<std::string>& names, const std::vector<std::size_t>& kept)
      : cells_(table.row_count()) {
    for (const std::string& name : names) add_factor(table, name, kept);
    if (cell_count(factors_) > max_cells) {
      throw Refusal{fmt::format(R"("{}" has {} levels; the limit is {}. Name a column that holds conditions.)",
                                fmt::join(names, " by "), cell_count(factors_), max_cells)};
    }
  }

  const std::vector<Factor>& factors() const { return factors_; }

  /// For a row that is kept.
  std::size_t cell_of(std::size_t row) const { return cells_[row]; }

 private:
  void add_factor(const Table& table, const std::string& name, const std::vector<std::size_t>& kept) {
    const std::size_t column = column_named(table, name);
    Numbering all;
    std::vector<std::uint32_t> numbers(table.row_count());
    for (std::size_t row = 0; row < numbers.size(); ++row) {
      numbers[row] = static_cast<std::uint32_t>(all.add(table.cell(row, column)));
    }
    std::vector<bool> occurs(all.texts.size());
    for (const std::size_t row : kept) occurs[numbers[row]] = true;

    Factor factor{.name = name};
    std::vector<std::uint32_t> levels(all.texts.size());
    for (std::size_t number = 0; number < levels.size(); ++number) {
      levels[number] = static_cast<std::uint32_t>(factor.levels.size());
      if (occurs[number]) factor.levels.emplace_back(all.texts[number]);
    }
    const auto count = static_cast<std::uint32_t>(factor.levels.size());
    for (const std::size_t row : kept) cells_[row] = (cells_[row] * count) + levels[numbers[row]];
    factors_.push_back(std::move(factor));
  }

  std::vector<std::uint32_t> cells_;  ///< By row.
  std::vector<Factor> factors_;
};

/// A participant or a team, before anyone is dropped.
struct Candidate {
  std::string_view name;
  std::size_t row = 0;         ///< Its first, which gives its groups and its team.
  std::vector<double> values;  ///< By within cell; empty if any is missing.
};

/// The rows that share a value in one column.
struct Rows {
  std::string_view name;
  std::vector<std::size_t> rows;
};

std::vector<Rows> grouped_by(const Table& table, const std::vector<std::size_t>& rows, std::size_t column) {
  Numbering names;
  std::vector<Rows> groups;
  for (const std::size_t row : rows) {
    const std::size_t number = names.add(table.cell(row, column));
    if (number == groups.size()) groups.push_back({.name = table.cell(row, column)});
    groups[number].rows.push_back(row);
  }
  return groups;
}

void require_filled(const Table& table, const std::vector<std::size_t>& rows, std::size_t column) {
  const auto empty = std::ranges::find_if(rows, [&](std::size_t row) { return table.cell(row, column).empty(); });
  if (empty == rows.end()) return;
  throw Refusal{fmt::format(R"(line {}: There is nothing in "{}". Fill it in or remove the row.)", table.line(*empty),
                            table.columns()[column])};
}

void require_one_value(const Table& table, std::string_view kind, const Rows& unit, std::size_t column) {
  const std::string_view first = table.cell(unit.rows.front(), column);
  for (const std::size_t row : unit.rows) {
    if (table.cell(row, column) == first) continue;
    throw Refusal{fmt::format(R"({} {} has both "{}" and "{}" in "{}", and can belong to only one. )"
                              "Correct the table or, if each takes part in both, give that column in --within.",
                              kind, unit.name, first, table.cell(row, column), table.columns()[column])};
  }
}

std::optional<double> value_at(const Table& table, std::size_t row, std::size_t dv, std::string_view participant) {
  const std::string_view text = table.cell(row, dv);
  if (is_missing(text)) return std::nullopt;
  if (const auto number = to_number(text)) return number;
  throw Refusal{fmt::format(R"(Participant {} has "{}" in "{}", which is not a number. Leave a missing value empty.)",
                            participant, text, table.columns()[dv])};
}

/// One participant's values by within cell, or none if there are fewer than `fewest`.
std::vector<double> values_of(const Table& table, const Rows& participant, const Crossing& within, std::size_t dv,
                              std::size_t fewest) {
  boost::container::small_flat_map<std::size_t, std::optional<double>, 8> by_cell;
  for (const std::size_t row : participant.rows) {
    if (!by_cell.emplace(within.cell_of(row), value_at(table, row, dv, participant.name)).second) {
      throw Refusal{
          fmt::format("Participant {} has two rows for one cell; the second is on line {}. Remove one, give the "
                      "column that tells them apart in --within or --where, or average them with --aggregate mean.",
                      participant.name, table.line(row))};
    }
  }
  if (std::cmp_less(std::ranges::count_if(by_cell, [](const auto& one) { return one.second.has_value(); }), fewest))
    return {};
  std::vector<double> values(cell_count(within.factors()));
  std::ranges::fill(values, std::numeric_limits<double>::quiet_NaN());
  for (const auto& [cell, value] : by_cell) values[cell] = value.value_or(values[cell]);
  return values;
}

std::vector<Candidate> participants_of(const Table& table, const Request& request, const std::vector<std::size_t>& rows,
                                       const Crossing& within) {
  const std::size_t dv = column_named(table, request.dv);
  const std::vector<std::size_t> between = columns_named(table, request.between);
  std::vector<std::size_t> memberships = between;
  if (!request.team.empty()) memberships.push_back(column_named(table, request.team));
  const std::size_t fewest = request.test == Test::mixed ? 1 : cell_count(within.factors());

  std::vector<Candidate> participants;
  for (const Rows& one : grouped_by(table, rows, column_named(table, request.id))) {
    for (const std::size_t column : memberships) require_one_value(table, "Participant", one, column);
    Candidate participant{
        .name = one.name, .row = one.rows.front(), .values = values_of(table, one, within, dv, fewest)};
    const auto lacks = [&](std::size_t column) { return is_missing(table.cell(participant.row, column)); };
    if (std::ranges::any_of(between, lacks)) participant.values.clear();
    participants.push_back(std::move(participant));
  }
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

std::vector<Candidate> teams_of(const Table& table, const Request& request, const std::vector<Candidate>& people) {
  std::vector<std::size_t> first_rows;
  first_rows.reserve(people.size());
  for (const Candidate& person : people) first_rows.push_back(person.row);
  const std::vector<std::size_t> between = columns_named(table, request.between);

  std::vector<Candidate> teams;
  for (const Rows& team : grouped_by(table, first_rows, column_named(table, request.team))) {
    std::vector<const Candidate*> members;
    members.reserve(team.rows.size());
    for (const std::size_t row : team.rows) {
      members.push_back(&*std::ranges::lower_bound(people, row, {}, &Candidate::row));
    }
    teams.push_back({.name = team.name, .row = team.rows.front(), .values = mean_values(members)});
    if (teams.back().values.empty()) continue;
    for (const std::size_t column : between) require_one_value(table, "Team", team, column);
  }
  return teams;
}

Sample sample_of(const Table& table, const Request& request) {
  const std::vector<std::size_t> rows = rows_passing(table, request.where);
  require_filled(table, rows, column_named(table, request.id));
  if (!request.team.empty()) require_filled(table, rows, column_named(table, request.team));
  for (const std::size_t column : columns_named(table, request.within)) require_filled(table, rows, column);

  const bool mixed = request.test == Test::mixed;
  const Crossing within{table, request.within, rows};
  if (mixed && cell_count(within.factors()) > max_mixed_levels) {
    throw Refusal{
        fmt::format(R"("{}" has {} levels; the mixed model's limit is {}. Name a column that holds conditions.)",
                    request.within.front(), cell_count(within.factors()), max_mixed_levels)};
  }
  std::vector<Candidate> candidates = participants_of(table, request, rows, within);
  if (!request.team.empty() && !mixed) candidates = teams_of(table, request, candidates);

  Sample sample{.within = within.factors()};
  std::vector<std::size_t> kept;
  for (Candidate& candidate : candidates) {
    if (candidate.values.empty()) {
      sample.dropped.emplace_back(candidate.name);
    } else {
      kept.push_back(candidate.row);
      sample.units.push_back({.values = std::move(candidate.values)});
    }
  }
  const Crossing between{table, request.between, kept};
  sample.between = between.factors();
  for (std::size_t unit = 0; unit < kept.size(); ++unit) sample.units[unit].group = between.cell_of(kept[unit]);
  if (mixed) {
    const std::size_t column = column_named(table, request.team);
    Numbering teams;
    for (std::size_t unit = 0; unit < kept.size(); ++unit)
      sample.units[unit].team = teams.add(table.cell(kept[unit], column));
  }
  return sample;
}

}  // namespace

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

std::size_t cell_count(const std::vector<Factor>& factors) {
  std::size_t count = 1;
  for (const Factor& factor : factors) count *= factor.levels.size();
  return count;
}

Result<Sample> gather(const Table& table, const Request& request) {
  if (const auto refusal = unsuitable(request)) return *refusal;
  try {
    return sample_of(table, request);
  } catch (const Refusal& refusal) {
    return refusal;
  }
}

std::vector<LevelValues> by_level(const Sample& sample) {
  const std::vector<Factor>& factors = sample.within.empty() ? sample.between : sample.within;
  const Factor factor = factors.empty() ? Factor{.levels = {"All"}} : factors.front();
  std::vector<LevelValues> levels;
  levels.reserve(factor.levels.size());
  for (const std::string& level : factor.levels) levels.push_back({.level = level});
  for (const Unit& unit : sample.units) {
    // With one factor, either the group or the cell is always 0.
    for (std::size_t cell = 0; cell < unit.values.size(); ++cell) {
      if (!std::isnan(unit.values[cell])) levels[unit.group + cell].values.push_back(unit.values[cell]);
    }
  }
  return levels;
}

double rounding_error(const Sample& sample) {
  double largest = 0;
  for (const Unit& unit : sample.units) {
    for (const double value : unit.values) largest = std::max(largest, std::abs(value));
  }
  return 4 * std::numeric_limits<double>::epsilon() * largest;
}

}  // namespace tandem::analysis
