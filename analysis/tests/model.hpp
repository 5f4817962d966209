#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/request.hpp"
#include "analysis/results.hpp"

namespace tandem::analysis {

/// The effects of one random term.
struct GroupVariances {
  std::string group;
  std::size_t groups = 0;
  std::vector<std::string> terms;
  std::vector<double> variances;
  std::vector<std::optional<double>> correlations;  ///< Of each two terms, in order.
};

/// What a model has besides its effects.
struct ModelSummary {
  std::string formula;
  ModelFamily family = ModelFamily::gaussian;
  std::size_t n_obs = 0;
  double deviance = 0;  ///< Of a linear mixed model, the REML criterion.
  double residual_variance = 0;
  double r2 = 0;  ///< With the next, of a linear model with no random term.
  double r2_adjusted = 0;
  bool singular = false;
  std::vector<GroupVariances> random;

  std::vector<ResultRow> rows(const Overall& overall) const;
  OverallWords words(const Results& results, const Wording& wording) const;
};

/// "a linear mixed model (REML with Satterthwaite’s degrees of freedom)"
std::string kind_of_model(ModelFamily family, bool mixed);

/// What its slopes are in: "log odds". Empty for a linear model.
std::string link_name(ModelFamily family);

/// Each factor of the model alone, and each factor of an interaction at each level of the others.
std::vector<Compared> usual_contrasts(const Request& request);

}  // namespace tandem::analysis
