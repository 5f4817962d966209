#pragma once

#include <optional>
#include <vector>

#include "analysis/models/fit.hpp"
#include "analysis/models/model_data.hpp"

namespace tandem::analysis {

/// A second test of a model's contrasts, which trusts neither its random terms nor its family's variance, and counts
/// clusters in place of rows. So it guards against a missing random slope, overdispersion, and χ² with few teams.
///
/// A cluster is a group of an outermost random term, or with no random term, a row. Each is left out in turn, by one
/// Newton step at the fitted variances (Mancl and DeRouen 2001), which gives the coefficients' covariance. With V that
/// of the contrasts b, and M the inverse of the model's own, Box's (1954) F = b'Mb / tr MV has d = (tr MV)² / tr (MV)²
/// and d(G − 1) degrees of freedom, where G is the effective number of clusters (Carter, Schnepel and Steigerwald
/// 2017). For one within factor in equal teams, this is the ANOVA of team means with Greenhouse and Geisser's
/// correction.
///
/// Of crossed terms, the one with most groups checks every contrast, and another those that lie between its groups.
class Jackknife {
 public:
  /// `x` has the original columns. The fit must outlive it.
  Jackknife(const ModelData& data, const Eigen::MatrixXd& x, const ModelFit& fit);

  /// Each column is a contrast of the original coefficients.
  Check check(const Eigen::MatrixXd& contrasts) const;

 private:
  struct Clustering {
    Eigen::Index clusters = 0;
    Eigen::MatrixXd inverse;       ///< Of the information in all of them.
    Eigen::MatrixXd informations;  ///< A column for each, unless there are so many that no one of them matters.
    Eigen::MatrixXd covariance;
    Eigen::VectorXd checks;  ///< 1 for each original column whose contrasts it checks.
  };

  static Clustering clustering_of(const Eigen::MatrixXd& x, const Eigen::MatrixXd& free_part,
                                  const Eigen::VectorXd& scores, const std::vector<std::uint32_t>& of_row);
  double p_of(const Clustering& clustering, const Eigen::MatrixXd& contrasts) const;

  const ModelFit* fit_;
  std::vector<Clustering> clusterings_;
};

}  // namespace tandem::analysis
