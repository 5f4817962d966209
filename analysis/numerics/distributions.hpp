#pragma once

#include <functional>
#include <optional>

// Upper tails are computed as such, because 1 - cdf loses a tiny p.

namespace tandem::analysis {

double normal_upper_tail(double z);
double normal_quantile(double probability);
double t_two_sided_p(double t, double df);
/// The half-width of a 95% interval, in standard errors.
double t_critical(double df);
double f_upper_tail(double f, double df1, double df2);
/// The F that has this much above it.
double f_critical(double upper_tail, double df1, double df2);
double noncentral_f_upper_tail(double f, double df1, double df2, double noncentrality);
double noncentral_t_upper_tail(double t, double df, double noncentrality);
double chi2_upper_tail(double chi2, double df);
/// Of the range of so many normal means, over an estimate of their standard error. With no df that is known exactly.
double studentized_range_upper_tail(double q, double means, std::optional<double> df);
/// The t that has this much above it.
double t_upper_quantile(double upper_tail, double df);
double t_upper_tail(double t, double df);
double log_factorial(double count);

/// Exact and two-sided.
double sign_test_p(double ups, double downs);
/// Γ(x) / Γ(x + delta), without overflow.
double gamma_ratio(double x, double delta);

/// Where a function that rises through zero does so. It is negative at `from`, and `step` is a guess at the distance.
double root_above(double from, double step, const std::function<double(double)>& rising);

}  // namespace tandem::analysis
