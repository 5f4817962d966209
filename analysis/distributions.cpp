#include "analysis/distributions.hpp"

#include <boost/math/distributions/chi_squared.hpp>
#include <boost/math/distributions/fisher_f.hpp>
#include <boost/math/distributions/normal.hpp>
#include <boost/math/distributions/students_t.hpp>
#include <boost/math/special_functions/gamma.hpp>
#include <cmath>

namespace tandem::analysis {

namespace math = boost::math;

double normal_upper_tail(double z) { return cdf(complement(math::normal{}, z)); }
double normal_quantile(double probability) { return quantile(math::normal{}, probability); }
double t_two_sided_p(double t, double df) { return 2 * cdf(complement(math::students_t{df}, std::abs(t))); }
double t_critical(double df) { return quantile(math::students_t{df}, 0.975); }
double f_upper_tail(double f, double df1, double df2) { return cdf(complement(math::fisher_f{df1, df2}, f)); }
double chi2_upper_tail(double chi2, double df) { return cdf(complement(math::chi_squared{df}, chi2)); }
double gamma_ratio(double x, double delta) { return math::tgamma_delta_ratio(x, delta); }

}  // namespace tandem::analysis
