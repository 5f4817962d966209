#include "bench/calibration/false_positives.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/analyze.hpp"
#include "reports/prose/statistics.hpp"

namespace tandem::calibration {

FalsePositives false_positives(const Scenario& scenario, const analysis::Test* test, int studies) {
  const reports::Wording defaults;
  const std::string real = scenario.effect == 0 ? "" : factor_name(scenario.real_factor);
  FalsePositives found;
  const auto judge = [&](const std::string& name, std::optional<double> deciding, std::optional<double> own) {
    if (name == real) return;
    found.reported[name].add(deciding.value_or(1) < defaults.alpha);
    found.unchecked[name].add(own.value_or(1) < defaults.alpha);
  };
  Random random = seeded_by(scenario);
  for (int study = 0; study < studies; ++study) {
    const analysis::Sample people = draw(scenario, random);
    const auto results = test_only(test->of_members ? people : team_means(people), {.test = test});
    if (!results) continue;
    for (const analysis::Effect& effect : results->effects) {
      judge(fmt::to_string(fmt::join(effect.factors, ":")), reports::deciding_p(effect, defaults.correction),
            reports::reported_p(effect, defaults.correction));
    }
    if (const auto& overall = results->overall) judge(factor_name(0), reports::deciding_p(*overall), overall->p);
    if (results->comparisons.empty()) continue;
    double deciding = 1;
    double own = 1;
    for (const analysis::Comparison& pair : results->comparisons) {
      deciding = std::min(deciding, reports::deciding_p(pair).value_or(1));
      own = std::min(own, pair.p_adjusted.value_or(1));
    }
    judge("pairs", deciding, own);
  }
  for (Tallies* tallies : {&found.reported, &found.unchecked}) {
    for (auto& [name, tally] : *tallies) tally.of = studies;
  }
  return found;
}

}  // namespace tandem::calibration
