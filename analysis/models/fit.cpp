#include "analysis/models/fit.hpp"

#include <Eigen/Eigenvalues>
#include <algorithm>
#include <cmath>
#include <numeric>

namespace tandem::analysis {
namespace {

/// The df of the F whose mean is that of these squared t's (Fai and Cornelius 1996).
double combined_df(const std::vector<double>& dfs) {
  const auto [least, most] = std::ranges::minmax(dfs);
  if (most - least < 1e-5 * most) return (least + most) / 2;
  if (least <= 2) return 2;
  const double sum =
      std::accumulate(dfs.begin(), dfs.end(), 0.0, [](double so_far, double df) { return so_far + (df / (df - 2)); });
  return 2 * sum / (sum - static_cast<double>(dfs.size()));
}

}  // namespace

Estimate ModelFit::estimate(const Eigen::VectorXd& original_weights) const {
  const Eigen::VectorXd own = to_original.transpose() * original_weights;
  const double variance = own.dot(covariance * own);
  Estimate found{.value = own.dot(coefficients) + (original_weights(0) * origin), .se = std::sqrt(variance)};
  if (!residual_df) return found;
  // df = 2 / var(log v). With the residual variance profiled out, that is 1 / (1 / residual df + g'H⁻¹g), for the
  // gradient g of log v and the deviance's Hessian H.
  double inverse = 1 / *residual_df;
  for (const Eigen::MatrixXd& change : sensitivities) inverse += std::pow(own.dot(change * own) / variance, 2);
  found.df = 1 / inverse;
  return found;
}

JointTest ModelFit::joint_test(const Eigen::MatrixXd& contrasts) const {
  const Eigen::MatrixXd own = to_original.transpose() * contrasts;
  const Eigen::MatrixXd of_contrasts = own.transpose() * Eigen::MatrixXd{covariance * own};
  const Eigen::MatrixXd independent =
      contrasts * Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd>{of_contrasts}.eigenvectors();
  JointTest test{.df1 = static_cast<double>(contrasts.cols())};
  std::vector<double> dfs;
  for (const Eigen::VectorXd contrast : independent.colwise()) {
    const Estimate one = estimate(contrast);
    test.f += std::pow(one.value / one.se, 2) / test.df1;
    dfs.push_back(one.df.value());
  }
  test.df2 = combined_df(dfs);
  return test;
}

bool ModelFit::is_singular() const {
  const double least = 1e-4 * (residual_df ? std::sqrt(residual_variance) : 1);  // As lme4's isSingular.
  return std::ranges::any_of(
      roots, [&](const Eigen::MatrixXd& root) { return root.diagonal().cwiseAbs().minCoeff() < least; });
}

}  // namespace tandem::analysis
