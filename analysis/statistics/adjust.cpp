#include "analysis/statistics/adjust.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "analysis/numerics/distributions.hpp"

namespace tandem::analysis {
namespace {

std::optional<double> tukey_p(std::optional<double> p, std::optional<double> df, std::size_t pairs) {
  if (!p || pairs == 1 || *p < 1e-290) return p;
  const double means = std::round((1 + std::sqrt(1 + (8 * static_cast<double>(pairs)))) / 2);
  const double t = df ? t_upper_quantile(*p / 2, *df) : -normal_quantile(*p / 2);
  return std::max(*p, studentized_range_upper_tail(std::numbers::sqrt2 * t, means, df));
}

std::vector<std::optional<double>> adjusted_by(const std::vector<Comparison>& pairs, Adjustment adjustment,
                                               const auto& p_of) {
  std::vector<std::optional<double>> family;
  family.reserve(pairs.size());
  for (const Comparison& pair : pairs)
    family.push_back(adjustment == Adjustment::tukey ? tukey_p(p_of(pair), pair.df, pairs.size()) : p_of(pair));
  return adjustment == Adjustment::tukey ? family : adjusted(std::move(family), adjustment);
}

}  // namespace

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

void adjust_pairs(std::vector<Comparison>& pairs, Adjustment adjustment) {
  const auto own = adjusted_by(pairs, adjustment, [](const Comparison& pair) { return pair.p; });
  const auto checks =
      adjusted_by(pairs, adjustment, [](const Comparison& pair) { return pair.check ? pair.check->p : pair.p; });
  const auto equivalences = adjusted_by(pairs, adjustment, [](const Comparison& pair) {
    return pair.equivalence ? std::optional{pair.equivalence->p} : std::nullopt;
  });
  for (std::size_t index = 0; Comparison& pair : pairs) {
    pair.p_adjusted = own[index];
    if (pair.check) pair.check->p = checks[index];
    if (pair.equivalence) pair.equivalence->p_adjusted = equivalences[index];
    ++index;
  }
}

}  // namespace tandem::analysis
