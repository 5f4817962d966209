#pragma once

#include <span>
#include <vector>

#include "analysis/models/cholesky.hpp"
#include "analysis/models/families.hpp"
#include "analysis/models/model_data.hpp"

namespace tandem::analysis {

/// Laplace's approximation to the deviance of a model with random intercepts, and its exact gradient. With
/// η = Xβ + ZΛu, and û the u that make the values likeliest, it is
///
///     −2 log p(y | û) + |û|² + log det A, where A = I + ΛZ'WZΛ, and W holds the rows' weights at û.
///
/// The parameters are β, the family's shape, and each grouping's standard deviation. With no grouping it is exact.
class LaplaceDeviance {
 public:
  /// The columns and the response must outlive it.
  LaplaceDeviance(const Eigen::MatrixXd& x, std::span<const Grouping> groupings, const Response& response);

  double operator()(const Eigen::VectorXd& parameters, Eigen::VectorXd& gradient);

  /// At the last parameters.
  const RowLikelihoods& rows() const { return rows_; }

 private:
  /// ZΛv and ΛZ'v.
  Eigen::VectorXd to_rows(const Eigen::VectorXd& by_group) const;
  Eigen::VectorXd to_groups(const Eigen::VectorXd& by_row) const;
  void factorize();
  /// Leaves A factorized at the modes.
  void find_modes(const Eigen::VectorXd& fixed_part, const Eigen::VectorXd& shape);
  /// For each row z of Z and each grouping, the entry of A⁻¹Λz at the row's group.
  Eigen::MatrixXd pulls() const;

  const Eigen::MatrixXd* x_;
  const Response* response_;
  Eigen::MatrixXi groups_;   ///< By row and grouping: a column of A.
  Eigen::MatrixXi entries_;  ///< By row and each two groupings: an entry of A's upper triangle.
  Eigen::SparseMatrix<double> matrix_;
  SparseLdlt<double> cholesky_;
  Eigen::VectorXd deviations_;
  Eigen::VectorXd modes_;  ///< Each search starts from the last.
  Eigen::VectorXd predictors_;
  RowLikelihoods rows_;
};

}  // namespace tandem::analysis
