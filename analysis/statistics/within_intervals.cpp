#include "analysis/statistics/within_intervals.hpp"

#include <cmath>

#include "analysis/numerics/moments.hpp"
#include "analysis/statistics/effect_intervals.hpp"

namespace tandem::analysis {

std::vector<Interval> within_intervals(const Sample& sample, std::size_t group) {
  const std::size_t cells = cell_count(sample.within);
  std::vector<std::vector<double>> values(cells);
  std::vector<std::vector<double>> centred(cells);
  for (const Unit& unit : sample.units) {
    if (unit.group != group) continue;
    const double own_mean = Moments{unit.values}.mean();
    for (std::size_t cell = 0; cell < cells; ++cell) {
      values[cell].push_back(unit.values[cell]);
      centred[cell].push_back(unit.values[cell] - own_mean);
    }
  }
  if (cells < 2 || values.front().size() < 2) return {};

  const double correction = static_cast<double>(cells) / static_cast<double>(cells - 1);
  std::vector<Interval> intervals;
  for (std::size_t cell = 0; cell < cells; ++cell) {
    const Moments spread{centred[cell]};
    intervals.push_back(
        t_interval(Moments{values[cell]}.mean(), std::sqrt(correction * spread.variance() / spread.n), spread.n - 1));
  }
  return intervals;
}

}  // namespace tandem::analysis
