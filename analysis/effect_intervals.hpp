#pragma once

#include <optional>

#include "analysis/results.hpp"

namespace tandem::analysis {

/// For a mean, or a difference of means: the estimate ± t(.975, df) standard errors.
Interval t_interval(double estimate, double standard_error, double df);

/// For a standardised difference d = t × `scale`: the noncentralities under which t is at the 97.5th and the 2.5th
/// percentile, times `scale` (Steiger and Fouladi 1997).
Interval d_interval(double d, double scale, double df);

/// For a share of variance: likewise from the noncentral F = (η² / df1) / ((1 - η²) / df2), with each noncentrality
/// λ mapped to λ / (λ + df2), as R's effectsize does. Undefined if η² is 1.
std::optional<Interval> eta2_interval(std::optional<double> eta2, double df1, double df2);

/// For a rank test's χ² / `most`: likewise from the noncentral χ² (Smithson 2003), and capped at 1. Ranks vary less
/// under a large effect than this assumes, so it is then wider than it need be.
Interval chi2_share_interval(double chi2, double df, double most);

/// For a rank-biserial correlation, by Fisher's z with its standard error under no effect. Undefined at ±1.
std::optional<Interval> rank_biserial_interval(double r, double standard_error);

}  // namespace tandem::analysis
