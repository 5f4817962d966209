#include "bench/calibration/false_positives.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/analyze.hpp"
#include "reports/prose/statistics.hpp"

namespace tandem::calibration {

void FalsePositives::judge(const std::string& name, std::optional<double> deciding, std::optional<double> own) {
  static const double alpha = reports::Wording{}.alpha;
  reported[name].add(deciding.value_or(1) < alpha);
  unchecked[name].add(own.value_or(1) < alpha);
}

void FalsePositives::judge(const analysis::Results& results) {
  static const reports::Correction correction = reports::Wording{}.correction;
  for (const analysis::Effect& effect : results.effects)
    judge(term_name(effect.factors), reports::deciding_p(effect, correction), reports::reported_p(effect, correction));
  if (const auto& overall = results.overall; overall && (overall->p || results.effects.empty()))
    judge(factor_name(0), reports::deciding_p(*overall), overall->p);
  const auto judge_together = [&](const std::string& name, const std::vector<analysis::Comparison>& pairs) {
    double deciding = 1;
    double own = 1;
    for (const analysis::Comparison& pair : pairs) {
      deciding = std::min(deciding, reports::deciding_p(pair).value_or(1));
      own = std::min(own, pair.p_adjusted.value_or(1));
    }
    if (!pairs.empty()) judge(name, deciding, own);
  };
  judge_together("pairs", results.comparisons);
  for (const analysis::ContrastFamily& family : results.contrasts)
    judge_together("contrasts " + term_name(family.by), family.pairs);
}

void FalsePositives::count_as(int studies) {
  for (Tallies* tallies : {&reported, &unchecked}) {
    for (auto& [name, tally] : *tallies) tally.of = studies;
  }
}

FalsePositives false_positives(const Scenario& scenario, const analysis::Test* test, int studies) {
  FalsePositives found;
  Random random = seeded_by(scenario);
  for (int study = 0; study < studies; ++study) {
    const analysis::Sample people = draw(scenario, random);
    if (const auto results = test_only(test->of_members ? people : team_means(people), {.test = test}))
      found.judge(*results);
  }
  if (scenario.effect != 0) {
    found.reported.erase(factor_name(scenario.real_factor));
    found.unchecked.erase(factor_name(scenario.real_factor));
  }
  found.count_as(studies);
  return found;
}

}  // namespace tandem::calibration
