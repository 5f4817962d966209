#pragma once

#include <optional>

#include "analysis/results.hpp"

namespace tandem::analysis {

/// For a mean, or a difference of means: the estimate ± t(.975, df) standard errors.
Interval t_interval(double estimate, double standard_error, double df);

/// For a standardised difference d = t × `scale`: the noncentralities under which t is at the 97.5th and the 2.5th
/// percentile, times `scale` (Steiger and Fouladi 1997).
Interval d_interval(double d, double scale, double df);

/// For a share of variance, from F = (share / df1) / ((1 - share) / df2). The lower bound is likewise from the
/// noncentral F, with λ mapped to λ / (λ + `size`), the number of values behind the two sums of squares. That
/// method's upper bound can lie below the estimate, or at 0. This one is what a single contrast with the same sum of
/// squares would have, from the noncentral t, which is never lower. Undefined if the share is 1, or if the interval
/// would span nearly everything.
std::optional<Interval> share_interval(double share, double df1, double df2, double size);

/// Gives that interval to each effect's partial η². It would miss Kendall's W too often.
void add_share_intervals(Results& results);

/// For a rank-biserial correlation, given its standard error under no effect: each ρ that r is within
/// z(.975) × `standard_error` × √(1 - ρ²) of. This is Wilson's score interval for the proportion (r + 1) / 2.
Interval rank_biserial_interval(double r, double standard_error);

}  // namespace tandem::analysis
