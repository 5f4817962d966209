#include "analysis/statistics/ties.hpp"

#include <algorithm>
#include <limits>
#include <utility>
#include <vector>

namespace tandem::analysis {

double tie_tolerance(const Sample& sample) {
  double least = std::numeric_limits<double>::infinity();
  double most = -least;
  for (const Unit& unit : sample.units) {
    for (const double value : unit.values) {
      least = std::min(least, value);
      most = std::max(most, value);
    }
  }
  if (least > most) return 0;
  // The first term allows for the 15 digits that a spreadsheet saves, and yet keeps a clock's milliseconds apart.
  // The second allows for a scale's means saved with 12 digits, as in a study's scores.
  return (1e-13 * std::max(most, -least)) + (1e-10 * (most - least));
}

Sample with_exact_ties(Sample sample) {
  const double tolerance = tie_tolerance(sample);
  using Entry = std::pair<double, double*>;
  std::vector<Entry> sorted;
  for (Unit& unit : sample.units) {
    for (double& value : unit.values) sorted.emplace_back(value, &value);
  }
  std::ranges::sort(sorted, {}, &Entry::first);
  for (std::size_t next = 1; next < sorted.size(); ++next) {
    if (sorted[next].first - sorted[next - 1].first <= tolerance) *sorted[next].second = *sorted[next - 1].second;
  }
  return sample;
}

}  // namespace tandem::analysis
