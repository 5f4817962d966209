#include "support/evenness.hpp"

#include <cmath>
#include <numeric>

namespace tandem {

std::optional<double> evenness(std::span<const double> counts) {
  const double sum = std::accumulate(counts.begin(), counts.end(), 0.0);
  if (sum == 0 || counts.size() < 2) return std::nullopt;
  const auto members = static_cast<double>(counts.size());
  double distance = 0;
  for (const double count : counts) distance += std::abs((count * members) - sum);
  return 1 - (distance / (2 * (members - 1) * sum));
}

}  // namespace tandem
