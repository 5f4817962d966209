#include "analysis/numerics/ranks.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tandem::analysis {

std::vector<double> ranks_of(std::span<const double> values, double tolerance) {
  std::vector<std::pair<double, std::size_t>> sorted;
  sorted.reserve(values.size());
  for (const double value : values) sorted.emplace_back(value, sorted.size());
  std::ranges::sort(sorted, {}, &std::pair<double, std::size_t>::first);

  std::vector<double> ranks(values.size());
  for (std::size_t first = 0; first < sorted.size();) {
    std::size_t past = first + 1;
    while (past < sorted.size() && sorted[past].first - sorted[past - 1].first <= tolerance) ++past;
    const double rank = static_cast<double>(first + past + 1) / 2;
    for (; first < past; ++first) ranks[sorted[first].second] = rank;
  }
  return ranks;
}

double rank_sum_of_squares(std::span<const double> ranks) {
  const double mean = static_cast<double>(ranks.size() + 1) / 2;
  double sum = 0;
  for (const double rank : ranks) sum += (rank - mean) * (rank - mean);
  return sum;
}

bool has_ties(std::span<const double> ranks) {
  const auto n = static_cast<double>(ranks.size());
  return rank_sum_of_squares(ranks) < (n - 1) * n * (n + 1) / 12;
}

}  // namespace tandem::analysis
