#pragma once

#include <Eigen/Core>
#include <memory>

#include "support/formula.hpp"

namespace tandem::analysis {

/// The log likelihood of each row, and its derivatives in that row's linear predictor.
struct RowLikelihoods {
  double total = 0;
  Eigen::VectorXd scores;   ///< The first.
  Eigen::VectorXd weights;  ///< Minus the second.
  Eigen::VectorXd bends;    ///< Minus the third.
};

/// How the values depend on a linear predictor, and on any parameters of the family's own, its shape.
class Response {
 public:
  virtual ~Response() = default;

  /// The intercept and then the shape that fit best with no other effect.
  virtual Eigen::VectorXd start() const = 0;
  virtual void evaluate(const Eigen::VectorXd& predictors, const Eigen::VectorXd& shape,
                        RowLikelihoods& rows) const = 0;
  /// The gradient in the shape of Σ (log likelihood + a × score + b × weight), where each row has its own a and b.
  virtual Eigen::VectorXd shape_gradient(const Eigen::VectorXd& predictors, const Eigen::VectorXd& shape,
                                         const Eigen::VectorXd& a, const Eigen::VectorXd& b) const = 0;
};

/// The values must suit the family, which is not the Gaussian, and must not all be equal.
std::unique_ptr<Response> response_of(ModelFamily family, const Eigen::VectorXd& values);

}  // namespace tandem::analysis
