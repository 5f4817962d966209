#pragma once

#include <memory>

#include "analysis/models/families.hpp"
#include "analysis/models/fit.hpp"
#include "analysis/models/model_data.hpp"

namespace tandem::analysis {

/// A binomial, Poisson or ordinal model with random intercepts, as lme4's `glmer` and ordinal's `clmm` fit it. Its
/// functions throw a Refusal if the values are separated, or if a fit does not converge.
class GeneralisedModel {
 public:
  /// The data must outlive it.
  GeneralisedModel(const ModelData& data, ModelFamily family);

  const ModelFit& fit() const { return fit_; }
  /// What the deviance rises by when everything is fitted again with only these of the original columns.
  double rise_with_only(const Eigen::MatrixXd& columns) const;

 private:
  const ModelData* data_;
  std::unique_ptr<Response> response_;
  Eigen::VectorXd parameters_;
  ModelFit fit_;
};

}  // namespace tandem::analysis
