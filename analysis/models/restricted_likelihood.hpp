#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "analysis/models/cholesky.hpp"
#include "analysis/models/condensed.hpp"

namespace tandem::analysis {

/// The REML criterion of y = Xβ + ZΛu + e, where u and e have the residual variance, and Λ has a lower triangle T for
/// each group of each random term (Bates, Mächler, Bolker and Walker 2015). One Cholesky factor of the cross-products
/// of [ZΛ X y], with 1 added to the diagonal of the first part, holds both determinants and the residual sum of
/// squares.
class RestrictedLikelihood {
 public:
  /// `residual_df` is that of the data before they were condensed.
  RestrictedLikelihood(const Condensed& rows, double residual_df);

  struct Solution {
    long double deviance = 0;  ///< At the best β and residual variance.
    double residual_variance = 0;
    Eigen::VectorXd coefficients;
    Eigen::MatrixXd covariance;
  };

  /// Each takes the lower triangles of every T in turn, row by row. The deviance is huge where digits run out.
  long double deviance(const LongVector& triangles);
  Solution solution(const LongVector& triangles);

 private:
  /// What one cross-product adds to an entry of the matrix, once it is multiplied by two entries of Λ.
  struct Part {
    long double product = 0;
    std::int32_t entry = 0;
    std::uint16_t first = 0;  ///< Among the triangles' entries, or one past them for 1.
    std::uint16_t second = 0;
  };

  BorderedCholesky::Factors factors(const LongVector& triangles);
  long double deviance_of(const LongVector& pivots) const;

  double residual_df_;
  std::vector<double> copies_;  ///< For each random effect, in the matrix's order.
  std::vector<Part> parts_;
  LongSparse matrix_;
  std::optional<BorderedCholesky> cholesky_;
};

}  // namespace tandem::analysis
