#pragma once

#include <Eigen/Core>
#include <optional>
#include <vector>

#include "analysis/results.hpp"

namespace tandem::analysis {

/// Of several contrasts at once.
struct JointTest {
  double f = 0;
  double df1 = 0;
  double df2 = 0;
};

/// A fitted model. Its matrices are in the bases of its data, and its functions take weights on the original columns.
struct ModelFit {
  double origin = 0;  ///< Of the values. It is kept apart from the intercept, since it may be huge.
  Eigen::VectorXd coefficients;
  Eigen::MatrixXd covariance;
  Eigen::MatrixXd to_original;
  std::vector<Eigen::MatrixXd> roots;  ///< For each grouping, T, where TT' is the covariance matrix of its effects.
  double deviance = 0;                 ///< −2 log likelihood, or if it is linear, −2 log restricted likelihood.

  // Of a linear model.
  double residual_variance = 0;
  std::optional<double> residual_df;
  /// How `covariance` changes along each direction in which the variances are uncertain.
  std::vector<Eigen::MatrixXd> sensitivities;

  // Of the others: the first derivative of each row's log likelihood in its linear predictor, and minus the second.
  Eigen::VectorXd scores;
  Eigen::VectorXd weights;

  /// With Satterthwaite's df, if the model is linear.
  Estimate estimate(const Eigen::VectorXd& original_weights) const;
  /// Of a linear model, as lmerTest's `contest` does it. Each column is a contrast.
  JointTest joint_test(const Eigen::MatrixXd& contrasts) const;
  /// Whether some variance is 0, or some correlation is ±1.
  bool is_singular() const;
};

}  // namespace tandem::analysis
