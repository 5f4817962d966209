#pragma once

#include <vector>

#include "analysis/models/model_data.hpp"

namespace tandem::analysis {

/// Fewer rows with the same restricted likelihood, so that a fit to complete data costs the same however many teams
/// there are.
///
/// Rows fall into clusters that share no random effect. Where k clusters of m rows have one design, a rotation turns
/// them into one that holds √k times their mean, and k − 1 that have no fixed effects. The values of those enter only
/// by their sums of squares and products, which m clusters can carry. What is left of the rest is their determinant.
struct Condensed {
  ModelData data;
  std::vector<std::vector<double>> copies;  ///< By grouping and group: how often it counts in the determinant.
  bool balanced = false;                    ///< All clusters have the same random effects in the same rows.
};

/// With `y` in place of the data's own.
Condensed condensed(const ModelData& data, const Eigen::VectorXd& y);

}  // namespace tandem::analysis
