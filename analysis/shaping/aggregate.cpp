#include "analysis/shaping/aggregate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/container_hash/hash.hpp>
#include <boost/unordered/unordered_flat_map.hpp>
#include <cmath>
#include <map>
#include <numeric>
#include <ranges>
#include <set>
#include <span>
#include <utility>

#include "analysis/tests/describe.hpp"
#include "support/result.hpp"

namespace tandem::analysis {
namespace {

double aggregate_of(std::span<double> values, Aggregate rule) {
  if (rule == Aggregate::count) return static_cast<double>(values.size());
  if (values.empty()) return missing_value;
  if (rule == Aggregate::max) return std::ranges::max(values);
  if (rule == Aggregate::median) {
    std::ranges::sort(values);
    return quantile_of(values, 0.5);
  }
  const long double sum = std::accumulate(values.begin(), values.end(), 0.0L);
  return static_cast<double>(rule == Aggregate::sum ? sum : sum / static_cast<long double>(values.size()));
}

/// The rows that have the same labels, as lists that are linked through `next`.
struct Repeats {
  explicit Repeats(const Observations& all) : next(all.rows.size()) {
    const auto hash = [&](std::size_t row) {
      std::size_t seed = 0;
      for (const Labels& labels : all.labels) boost::hash_combine(seed, labels.of_row[row]);
      return seed;
    };
    const auto alike = [&](std::size_t a, std::size_t b) {
      const auto same = [&](const Labels& labels) { return labels.of_row[a] == labels.of_row[b]; };
      return all.rows[a].kept == all.rows[b].kept && std::ranges::all_of(all.labels, same);
    };
    boost::unordered_flat_map<std::uint32_t, std::uint32_t, decltype(hash), decltype(alike)> lasts{0, hash, alike};
    for (std::uint32_t row = 0; row < all.rows.size(); ++row) {
      const auto [last, is_new] = lasts.try_emplace(row, row);
      if (is_new) {
        firsts.push_back(row);
      } else {
        next[std::exchange(last->second, row)] = row;
      }
    }
  }

  std::vector<double> aggregates(Aggregate rule, const auto& value_at) const {
    std::vector<double> found;
    found.reserve(firsts.size());
    std::vector<double> values;
    for (std::uint32_t row : firsts) {
      values.clear();
      for (bool more = true; more; more = (row = next[row]) != 0) {
        if (!std::isnan(value_at(row))) values.push_back(value_at(row));
      }
      found.push_back(aggregate_of(values, rule));
    }
    return found;
  }

  std::vector<std::uint32_t> firsts;
  std::vector<std::uint32_t> next;  ///< 0 ends a list.
};

/// Each combination of the labels that kept rows have in these columns.
std::vector<std::vector<std::uint32_t>> kept_cells(const Observations& all, const std::vector<std::string>& columns) {
  constexpr std::size_t most_cells = 1000;
  std::vector<std::vector<std::uint32_t>> cells(1);
  for (const std::string& column : columns) {
    std::set<std::uint32_t> levels;
    for (std::size_t row = 0; row < all.rows.size(); ++row) {
      if (all.rows[row].kept) levels.insert(all.labels_of(column).of_row[row]);
    }
    if (cells.size() * levels.size() > most_cells) return {};  // No test takes so many.
    for (const std::vector<std::uint32_t>& start : std::exchange(cells, {})) {
      for (const std::uint32_t level : levels) cells.emplace_back(start).push_back(level);
    }
  }
  return cells;
}

}  // namespace

Observations aggregated(Observations all, Aggregate rule, const Request& request) {
  const Repeats repeats{all};
  for (Numbers& covariate : all.covariates) {
    const bool alike = covariate.column == request.with && rule != Aggregate::count;
    covariate.of_row =
        repeats.aggregates(alike ? rule : Aggregate::mean, [&](std::size_t row) { return covariate.of_row[row]; });
  }
  const std::vector<double> values = repeats.aggregates(rule, [&](std::size_t row) { return all.rows[row].value; });
  for (std::size_t row = 0; const std::uint32_t first : repeats.firsts) {
    for (Labels& labels : all.labels) labels.of_row[row] = labels.of_row[first];
    all.rows[row] = all.rows[first];
    all.rows[row].value = values[row];
    ++row;
  }
  for (Labels& labels : all.labels) labels.of_row.resize(values.size());
  all.rows.resize(values.size());
  return all;
}

std::size_t add_zero_counts(Observations& counts, const Request& request) {
  if (request.within.empty() || request.test->of_rows) return 0;
  const Labels& ids = counts.labels_of(request.id);
  const std::size_t before = counts.rows.size();
  std::map<std::uint32_t, std::pair<std::size_t, std::set<std::vector<std::uint32_t>>>> by_id;  // A row, and the cells.
  for (std::size_t row = 0; row < before; ++row) {
    if (!counts.rows[row].kept) continue;
    std::vector<std::uint32_t> cell;
    for (const std::string& factor : request.within) cell.push_back(counts.labels_of(factor).of_row[row]);
    by_id[ids.of_row[row]].first = row;
    by_id[ids.of_row[row]].second.insert(std::move(cell));
  }
  for (const std::vector<std::uint32_t>& cell : kept_cells(counts, request.within)) {
    for (const auto& [row, own] : by_id | std::views::values) {
      if (own.contains(cell)) continue;
      counts.rows.push_back({.value = 0, .line = counts.rows[row].line});
      for (Labels& labels : counts.labels) {
        const auto factor =
            static_cast<std::size_t>(std::ranges::find(request.within, labels.column) - request.within.begin());
        labels.of_row.push_back(factor < cell.size() ? cell[factor] : labels.of_row[row]);
      }
    }
  }
  return counts.rows.size() - before;
}

void take_logarithms(Observations& all, Logarithm logarithm, const std::string& measure) {
  const bool plus_one = logarithm == Logarithm::plus_one;
  for (Observation& row : all.rows) {
    if (!row.kept) continue;
    if (row.value <= (plus_one ? -1 : 0)) {
      throw Refusal{fmt::format(R"(line {}: "{}" has {}, which has no logarithm. {})", row.line, measure, row.value,
                                row.value == 0
                                    ? "Use --transform log1p, which adds 1 first, or leave it out with --where."
                                    : "Leave it out with --where or --missing.")};
    }
    if (logarithm == Logarithm::base_2 || logarithm == Logarithm::base_10) {
      row.value = logarithm == Logarithm::base_2 ? std::log2(row.value) : std::log10(row.value);
    } else {
      row.value = plus_one ? std::log1p(row.value) : std::log(row.value);
    }
  }
}

}  // namespace tandem::analysis
