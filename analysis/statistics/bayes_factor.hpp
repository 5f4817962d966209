#pragma once

namespace tandem::analysis {

/// The JZS Bayes factor for a difference against none, from Student's t (Rouder, Speckman, Sun, Morey and Iverson
/// 2009). The prior of the standardised difference is Cauchy, with a scale of √2/2. `size` is n, or for two groups
/// n_a n_b / (n_a + n_b).
double bayes_factor(double t, double df, double size);

}  // namespace tandem::analysis
