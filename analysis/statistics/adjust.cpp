#include "analysis/statistics/adjust.hpp"

#include <algorithm>

namespace tandem::analysis {

std::vector<std::optional<double>> adjusted(std::vector<std::optional<double>> family, Adjustment adjustment) {
  if (adjustment == Adjustment::none) return family;
  std::vector<double*> rising;
  for (std::optional<double>& p : family) {
    if (p) rising.push_back(&*p);
  }
  std::ranges::sort(rising, {}, [](const double* p) { return *p; });
  double previous = 0;
  for (std::size_t rank = 0; rank < rising.size(); ++rank) {
    const auto times = static_cast<double>(rising.size() - (adjustment == Adjustment::holm ? rank : 0));
    previous = *rising[rank] = std::clamp(*rising[rank] * times, previous, 1.0);
  }
  return family;
}

}  // namespace tandem::analysis
