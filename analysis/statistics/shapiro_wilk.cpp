#include "analysis/statistics/shapiro_wilk.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <numeric>
#include <vector>

#include "analysis/numerics/distributions.hpp"
#include "analysis/numerics/moments.hpp"

namespace tandem::analysis {
namespace {

/// Coefficients from the constant term up.
double polynomial(double x, std::initializer_list<double> coefficients) {
  return std::accumulate(std::rbegin(coefficients), std::rend(coefficients), 0.0,
                         [x](double sum, double coefficient) { return (sum * x) + coefficient; });
}

/// The weights of the largest value, the second largest, and so on to the middle. The smallest have their negatives.
std::vector<double> weights_for(std::size_t count) {
  if (count == 3) return {std::numbers::sqrt2 / 2};
  const auto n = static_cast<double>(count);
  std::vector<double> weights(count / 2);
  double scores_squared = 0;
  for (std::size_t rank = 0; rank < weights.size(); ++rank) {
    weights[rank] = -normal_quantile((static_cast<double>(rank) + 0.625) / (n + 0.25));
    scores_squared += 2 * weights[rank] * weights[rank];
  }

  // The outermost one or two are corrected, and the rest are scaled so that the squares of all sum to 1.
  const double u = 1 / std::sqrt(n);
  const std::array corrections{polynomial(u, {0, 0.221157, -0.147981, -2.071190, 4.434685, -2.706056}),
                               polynomial(u, {0, 0.042981, -0.293762, -1.752461, 5.682633, -3.582633})};
  const std::size_t corrected = count > 5 ? 2 : 1;
  double scores_left = scores_squared;
  double weight_left = 1;
  for (std::size_t rank = 0; rank < corrected; ++rank) {
    scores_left -= 2 * weights[rank] * weights[rank];
    weights[rank] = (weights[rank] / std::sqrt(scores_squared)) + corrections.at(rank);
    weight_left -= 2 * weights[rank] * weights[rank];
  }
  for (double& weight : std::span{weights}.subspan(corrected)) weight *= std::sqrt(weight_left / scores_left);
  return weights;
}

double p_for(double w, std::size_t count) {
  using std::numbers::pi;
  if (count == 3) return std::clamp(6 / pi * (std::asin(std::sqrt(w)) - (pi / 3)), 0.0, 1.0);
  const auto n = static_cast<double>(count);
  const double y = std::log1p(-w);
  if (count <= 11) {
    const double mean = polynomial(n, {0.5440, -0.39978, 0.025054, -0.0006714});
    const double sd = std::exp(polynomial(n, {1.3822, -0.77857, 0.062767, -0.0020322}));
    return normal_upper_tail((-std::log(polynomial(n, {-2.273, 0.459}) - y) - mean) / sd);
  }
  const double mean = polynomial(std::log(n), {-1.5861, -0.31082, -0.083751, 0.0038915});
  const double sd = std::exp(polynomial(std::log(n), {-0.4803, -0.082676, 0.0030302}));
  return normal_upper_tail((y - mean) / sd);
}

}  // namespace

std::optional<Normality> shapiro_wilk(std::span<const double> sorted) {
  const std::size_t n = sorted.size();
  if (n < 3 || n > 5000 || sorted.front() == sorted.back()) return std::nullopt;
  const std::vector<double> weights = weights_for(n);
  double slope = 0;
  for (std::size_t rank = 0; rank < weights.size(); ++rank) {
    slope += weights[rank] * (sorted[n - 1 - rank] - sorted[rank]);
  }
  const double w = std::min(1.0, slope * slope / Moments{sorted}.sum_of_squares);
  return Normality{.w = w, .p = p_for(w, n)};
}

}  // namespace tandem::analysis
