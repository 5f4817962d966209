#include "analysis/statistics/fisher_exact.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <numeric>
#include <ranges>
#include <span>

#include "analysis/numerics/distributions.hpp"

namespace tandem::analysis {
namespace {

// The columns are cut into two halves. Given what each row has in the first half, the halves are independent, so their
// tables are listed apart and matched in order of their chances.

using Margin = std::vector<std::size_t>;

std::size_t total_of(std::span<const std::size_t> counts) { return std::reduce(counts.begin(), counts.end()); }

double log_factorials(std::span<const std::size_t> counts) {
  double sum = 0;
  for (const std::size_t count : counts) sum += log_factorial(static_cast<double>(count));
  return sum;
}

/// Calls `take` with each way of drawing `wanted` from the rows. `left` has what the draw leaves.
void for_each_draw(Margin& left, std::size_t row, std::size_t wanted, const auto& take) {
  const std::size_t had = left[row];
  const std::size_t later = total_of(std::span{left}.subspan(row + 1));
  for (std::size_t drawn = wanted > later ? wanted - later : 0; drawn <= std::min(had, wanted); ++drawn) {
    left[row] = had - drawn;
    if (row + 1 == left.size()) {
      take();
    } else {
      for_each_draw(left, row + 1, wanted - drawn, take);
    }
  }
  left[row] = had;
}

/// Lists the chances of the tables that have given margins.
class HalfTables {
 public:
  explicit HalfTables(Margin columns) : columns_{std::move(columns)} {
    if (columns_.size() < 2) return;
    inverse_factorials_.push_back(1);
    for (std::size_t count = 1; count <= total_of(columns_); ++count)
      inverse_factorials_.push_back(inverse_factorials_.back() / static_cast<long double>(count));
  }

  std::vector<double>& chances(Margin rows) {
    chances_.clear();
    if (columns_.size() < 2) return chances_ = {1};
    const double ways = log_factorials(rows) + log_factorials(columns_) - log_factorials(Margin{total_of(rows)});
    add(rows, 0, 0, columns_.front(), std::exp(static_cast<long double>(ways)));
    return chances_;
  }

 private:
  /// The last column takes what the one before it leaves.
  void add(Margin& left, std::size_t column, std::size_t row, std::size_t wanted, long double chance) {
    const bool fills_last = column + 2 == columns_.size();
    const std::size_t had = left[row];
    const std::size_t later = total_of(std::span{left}.subspan(row + 1));
    for (std::size_t drawn = wanted > later ? wanted - later : 0; drawn <= std::min(had, wanted); ++drawn) {
      const long double next =
          chance * inverse_factorials_[drawn] * (fills_last ? inverse_factorials_[had - drawn] : 1);
      left[row] = had - drawn;
      if (fills_last && row + 2 == left.size()) {
        const std::size_t rest = wanted - drawn;
        chances_.push_back(static_cast<double>(next * inverse_factorials_[rest] * inverse_factorials_[later - rest]));
      } else if (row + 1 < left.size()) {
        add(left, column, row + 1, wanted - drawn, next);
      } else {
        add(left, column + 1, 0, columns_[column + 1], next);
      }
    }
    left[row] = had;
  }

  Margin columns_;
  std::vector<long double> inverse_factorials_;
  std::vector<double> chances_;
};

/// The sum of the products of one chance from each list that are at most `limit`.
double products_up_to(std::vector<double>& first, std::vector<double>& second, double limit) {
  // A chance that passes even with the other list's largest needs no sorting.
  const auto set_aside = [&](std::vector<double>& chances, double largest_other) {
    double sum = 0;
    std::erase_if(chances, [&](double chance) {
      const bool passes = chance * largest_other <= limit;
      sum += passes ? chance : 0;
      return passes;
    });
    std::ranges::sort(chances);
    return sum;
  };
  const double largest_first = std::ranges::max(first);
  double sum = set_aside(first, std::ranges::max(second));
  double passing = set_aside(second, largest_first);
  auto next = second.begin();
  for (const double chance : std::views::reverse(first)) {
    for (; next != second.end() && *next * chance <= limit; ++next) passing += *next;
    sum += chance * passing;
  }
  return sum;
}

}  // namespace

std::optional<double> fisher_exact_p(const CountTable& counts) {
  constexpr std::size_t most_cases = 200;
  constexpr std::size_t most_cells = 16;
  Margin rows;
  Margin columns(counts.front().size());
  double of_cells = 0;
  for (const Margin& row : counts) {
    rows.push_back(total_of(row));
    std::ranges::transform(row, columns, columns.begin(), std::plus{});
    of_cells += log_factorials(row);
  }
  const std::size_t cases = total_of(rows);
  const std::size_t cells = rows.size() * columns.size();
  if (cells > most_cells || (cells > 4 && cases > most_cases)) return std::nullopt;
  if (rows.size() > columns.size()) std::swap(rows, columns);
  std::ranges::sort(columns, std::greater{});

  const double of_rows = log_factorials(rows) - log_factorials(Margin{cases});
  const double observed = std::exp(of_rows + log_factorials(columns) - of_cells) * (1 + 1e-7);  // R's allowance.
  std::array<Margin, 2> halves;
  for (const std::size_t column : columns)
    halves.at(total_of(halves[0]) > total_of(halves[1]) ? 1 : 0).push_back(column);
  const double of_halves = of_rows + log_factorials(Margin{total_of(halves[0]), total_of(halves[1])});
  HalfTables first{halves[0]};
  HalfTables second{halves[1]};
  double p = 0;
  Margin left = rows;
  for_each_draw(left, 0, total_of(halves[0]), [&] {
    Margin drawn(rows.size());
    std::ranges::transform(rows, left, drawn.begin(), std::minus{});
    const double chance = std::exp(of_halves - log_factorials(drawn) - log_factorials(left));
    p += chance *
         (chance <= observed ? 1 : products_up_to(first.chances(drawn), second.chances(left), observed / chance));
  });
  return std::min(1.0, p);
}

}  // namespace tandem::analysis
