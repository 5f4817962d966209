#include "analysis/numerics/distributions.hpp"

#include <algorithm>
#include <boost/math/distributions/binomial.hpp>
#include <boost/math/distributions/chi_squared.hpp>
#include <boost/math/distributions/fisher_f.hpp>
#include <boost/math/distributions/non_central_f.hpp>
#include <boost/math/distributions/non_central_t.hpp>
#include <boost/math/distributions/normal.hpp>
#include <boost/math/distributions/students_t.hpp>
#include <boost/math/special_functions/gamma.hpp>
#include <boost/math/tools/toms748_solve.hpp>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace tandem::analysis {
namespace {

/// The largest of k normal values is z, and not all the others are within `range` of it. The trapezoid rule is exact
/// to rounding for so smooth a function.
double normal_range_upper_tail(double range, double k) {
  constexpr double step = 0.2;
  constexpr int steps_each_way = 45;
  const auto below = [](double z) { return std::erfc(-z / std::numbers::sqrt2) / 2; };
  double sum = 0;
  for (int place = -steps_each_way; place <= steps_each_way; ++place) {
    const double z = (range / 2) + (step * place);
    const double under = below(z);
    sum -= std::exp(-z * z / 2) * std::pow(under, k - 1) * std::expm1((k - 1) * std::log1p(-below(z - range) / under));
  }
  return k * sum * step / std::sqrt(2 * std::numbers::pi);
}

}  // namespace

namespace math = boost::math;

/// For what is called many times, as in the search for a bound. In long double, the default, it takes far longer.
using InDouble = math::policies::policy<math::policies::promote_double<false>>;
using NoncentralF = math::non_central_f_distribution<double, InDouble>;
using NoncentralT = math::non_central_t_distribution<double, InDouble>;

double normal_upper_tail(double z) { return cdf(complement(math::normal{}, z)); }
double normal_quantile(double probability) {
  return quantile(math::normal_distribution<double, InDouble>{}, probability);
}
double t_two_sided_p(double t, double df) { return 2 * cdf(complement(math::students_t{df}, std::abs(t))); }
double t_critical(double df) { return quantile(math::students_t{df}, 0.975); }
double f_upper_tail(double f, double df1, double df2) { return cdf(complement(math::fisher_f{df1, df2}, f)); }
double chi2_upper_tail(double chi2, double df) { return cdf(complement(math::chi_squared{df}, chi2)); }
double gamma_ratio(double x, double delta) { return math::tgamma_delta_ratio(x, delta); }

double sign_test_p(double ups, double downs) {
  return std::min(1.0, 2 * cdf(math::binomial{ups + downs, 0.5}, std::min(ups, downs)));
}

double f_critical(double upper_tail, double df1, double df2) {
  return quantile(complement(math::fisher_f{df1, df2}, upper_tail));
}

double noncentral_f_upper_tail(double f, double df1, double df2, double noncentrality) {
  // The exact series takes about √λ terms. Past this, Patnaik's (1949) central F moves a bound on λ by under 0.01%.
  constexpr double largest_exact = 1e5;
  if (noncentrality <= largest_exact) return cdf(complement(NoncentralF{df1, df2, noncentrality}, f));
  const double mean = df1 + noncentrality;
  return f_upper_tail(f * df1 / mean, mean * mean / (mean + noncentrality), df2);
}

double noncentral_t_upper_tail(double t, double df, double noncentrality) {
  // Past this, the chance that T has the other sign is below 1e-23, so T² tells all.
  constexpr double one_signed = 10;
  if (noncentrality < -one_signed) return 1 - noncentral_t_upper_tail(-t, df, -noncentrality);
  if (noncentrality <= one_signed) return cdf(complement(NoncentralT{df, noncentrality}, t));
  return t <= 0 ? 1 : noncentral_f_upper_tail(t * t, 1, df, noncentrality * noncentrality);
}

double root_above(double from, double step, const std::function<double(double)>& rising) {
  while (rising(from + step) < 0) {
    from += step;
    step *= 2;
  }
  std::uintmax_t most_steps = 100;
  const auto [low, high] =
      math::tools::toms748_solve(rising, from, from + step, math::tools::eps_tolerance<double>{36}, most_steps);
  return (low + high) / 2;
}

double studentized_range_upper_tail(double q, double means, std::optional<double> df) {
  if (!df) return std::min(1.0, normal_range_upper_tail(q, means));
  // Over the logarithm of the estimate, outwards from its mode.
  const double step = std::min(0.12, 0.5 / std::sqrt(*df));
  double total = 0;
  double tail = 0;
  for (const int way : {1, -1}) {
    double density = 1;
    for (int place = way > 0 ? 0 : -1; density > 1e-12 * (way > 0 ? 1 : tail) && density > 1e-300; place += way) {
      const double log_ratio = step * place;
      density = std::exp(*df * (log_ratio - (std::expm1(2 * log_ratio) / 2)));
      total += density;
      tail += density * normal_range_upper_tail(q * std::exp(log_ratio), means);
    }
  }
  return std::min(1.0, tail / total);
}

double t_upper_quantile(double upper_tail, double df) { return quantile(complement(math::students_t{df}, upper_tail)); }

double t_upper_tail(double t, double df) { return cdf(complement(math::students_t{df}, t)); }

double log_factorial(double count) { return math::lgamma(count + 1, InDouble{}); }

}  // namespace tandem::analysis
