#include "analysis/statistics/bayes_factor.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace tandem::analysis {

double bayes_factor(double t, double df, double size) {
  // The Cauchy is a normal whose variance is g / 2, where 1 / g is χ² on 1 df. This is the trapezoid rule over log g.
  constexpr double step = 0.1;
  constexpr int lowest = -100;
  constexpr int highest = 1000;
  double sum = 0;
  for (int place = lowest; place <= highest; ++place) {
    const double g = std::exp(step * place);
    const double spread = 1 + (size * g / 2);
    const double log_ratio = (df + 1) / 2 * (std::log1p(t * t / df) - std::log1p(t * t / (spread * df)));
    sum += std::exp(log_ratio - ((std::log(spread * g) + (1 / g)) / 2));
  }
  return std::min(sum * step / std::sqrt(2 * std::numbers::pi), std::numeric_limits<double>::max());
}

}  // namespace tandem::analysis
