#pragma once

#include <cmath>
#include <string>
#include <vector>

#include "analysis/analyze.hpp"
#include "analysis/numerics/distributions.hpp"
#include "analysis/table/gather.hpp"
#include "support/random.hpp"

namespace tandem::analysis {

/// A study whose values have an SD of 1 in each condition, and correlate by .5 between conditions.
struct SimulatedTeams {
  int teams = 0;
  int team_size = 2;
  std::vector<double> means;     ///< By condition.
  std::vector<double> likeness;  ///< Of partners, by condition.
  double group_difference = 0;   ///< Added in every other team.

  /// With the columns id, team, group, condition and y.
  Table draw(Random& random) const {
    Table table{{"id", "team", "group", "condition", "y"}};
    for (int team = 0; team < teams; ++team) {
      const std::vector<double> shared = correlated(random);
      for (int member = 0; member < team_size; ++member) {
        const std::vector<double> own = correlated(random);
        for (std::size_t at = 0; at < means.size(); ++at) {
          const double y = means[at] + ((team % 2) * group_difference) + (std::sqrt(likeness[at]) * shared[at]) +
                           (std::sqrt(1 - likeness[at]) * own[at]);
          table.add_row({std::to_string((team * team_size) + member), std::to_string(team), std::to_string(team % 2),
                         std::to_string(at), std::to_string(y)});
        }
      }
    }
    return table;
  }

  /// The share of 2,000 such studies in which the last p of the request is below .05. As in a report, an ANOVA has
  /// Greenhouse and Geisser's correction.
  double significant_share(Request request) const {
    constexpr int studies = 2000;
    request.id = "id";
    request.dv = "y";
    Random random{1};
    double significant = 0;
    for (int study = 0; study < studies; ++study) {
      if (last_p(*analyze(*gather(draw(random), request), request)) < 0.05) ++significant;
    }
    return significant / studies;
  }

 private:
  static double last_p(const Results& results) {
    return results.effects.empty() ? results.comparisons.back().p.value()
                                   : results.effects.back().sphericity.value().p_gg;
  }

  std::vector<double> correlated(Random& random) const {
    const auto half = [&] { return std::sqrt(0.5) * normal_quantile(random.between(1e-12, 1 - 1e-12)); };
    std::vector<double> values(means.size(), half());
    for (double& value : values) value += half();
    return values;
  }
};

}  // namespace tandem::analysis
