#pragma once

#include <Eigen/Core>
#include <functional>

namespace tandem::analysis {

// The minimum of a deviance, whose parameters each change it on a scale of about 1. NLopt finds the neighbourhood.
// Newton's method then gives the last digits, and the curvature from which standard errors and df come.

using Deviance = std::function<long double(const Eigen::VectorXd& at)>;
/// It fills in the gradient too.
using SlopedDeviance = std::function<double(const Eigen::VectorXd& at, Eigen::VectorXd& gradient)>;

/// The distance either side of a point at which differences are taken.
constexpr double difference_step = 4e-4;

struct Minimum {
  Eigen::VectorXd at;
  Eigen::MatrixXd roots;  ///< R, with RR' the inverse of the Hessian. It has no column for a flat direction.
  bool converged = false;
};

/// By Powell's BOBYQA, with no parameter beyond ±`limit`.
Eigen::VectorXd near_minimum(const Deviance& deviance, Eigen::VectorXd start, double limit);
/// By Kraft's SLSQP. `curvature` is a guess at the Hessian's diagonal.
Eigen::VectorXd near_minimum(const SlopedDeviance& deviance, Eigen::VectorXd start, double limit, double curvature);

/// It has not converged if it passes ±`limit`.
Minimum exact_minimum(const Deviance& deviance, Eigen::VectorXd near, double limit);
Minimum exact_minimum(const SlopedDeviance& deviance, Eigen::VectorXd near, double limit);

}  // namespace tandem::analysis
