#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "analysis/request.hpp"
#include "analysis/results.hpp"

namespace tandem::analysis {

struct VarianceComponents {
  double team = 0;
  double team_level = 0;  ///< Of a team in one level of the factor.
  double participant = 0;
  double residual = 0;

  /// How alike partners are in one level.
  double icc_team() const { return (team + team_level) / (team + team_level + participant + residual); }
};

/// The test of a within factor in a model of participants in teams.
struct MixedModel {
  std::string factor;
  std::size_t n = 0;  ///< Participants.
  std::size_t teams = 0;
  double f = 0;
  double df1 = 0;
  double df2 = 0;
  VarianceComponents variances;

  std::vector<ResultRow> rows(const Overall& overall) const;
  OverallWords words(const Results& results, const Wording& wording) const;
};

/// Between two of a mixed model's estimated means.
struct MixedContrast {
  double mean_difference = 0;
  Interval ci;

  ResultRow row() const;
  Lead lead() const { return {.size = mean_difference, .ci = ci}; }
  static PairMethod method();
  PairWords words() const;
};

/// Whether it asks the mixed model for several factors or for contrasts, which only its formula can give.
bool is_team_model(const Request& request);
/// With every effect of the factors, and a variance for teams and for participants in each effect of the within ones.
Request as_team_model(Request request);

}  // namespace tandem::analysis
