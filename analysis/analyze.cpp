#include "analysis/analyze.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "analysis/models/mixed_model.hpp"
#include "analysis/numerics/ties.hpp"
#include "analysis/tests/adjust.hpp"
#include "analysis/tests/aligned_ranks.hpp"
#include "analysis/tests/anova.hpp"
#include "analysis/tests/cronbach_alpha.hpp"
#include "analysis/tests/describe.hpp"
#include "analysis/tests/effect_intervals.hpp"
#include "analysis/tests/friedman.hpp"
#include "analysis/tests/inverse_normal.hpp"
#include "analysis/tests/kruskal.hpp"
#include "analysis/tests/member_check.hpp"
#include "analysis/tests/t_tests.hpp"
#include "analysis/tests/wilcoxon.hpp"

namespace tandem::analysis {
namespace {

bool all_equal_to(const Unit& unit, double value) {
  return std::ranges::all_of(unit.values, [value](double one) { return one == value || std::isnan(one); });
}

std::optional<Refusal> too_little(const Sample& sample, const Request& request) {
  const std::vector<Unit>& units = sample.units;
  // A column on its own can be described even if it has one value, or one that never varies.
  if (sample.within.empty() && sample.between.empty() && !units.empty()) return std::nullopt;
  if (units.size() < 2) {
    const bool mixed = request.test == Test::mixed;
    return Refusal{fmt::format(R"(An analysis needs two or more {} with {} value of "{}"; found {}.)",
                               request.team.empty() || mixed ? "participants" : "teams of participants",
                               mixed ? "a" : "every", request.dv, units.size())};
  }
  const double first = *std::ranges::find_if(units[0].values, [](double value) { return !std::isnan(value); });
  if (std::ranges::all_of(units, [&](const Unit& unit) { return all_equal_to(unit, first); })) {
    return Refusal{fmt::format(R"(Every value of "{}" is {:g}, so there is nothing to analyse.)", request.dv, first)};
  }
  if (request.test == Test::describe) return std::nullopt;
  for (const auto* factors : {&sample.within, &sample.between}) {
    for (const Factor& factor : *factors) {
      if (factor.levels.size() > 1) continue;
      return Refusal{fmt::format(R"(Every participant analysed has "{}" in "{}". A test needs two or more levels.)",
                                 factor.levels.front(), factor.name)};
    }
  }
  if (request.test == Test::friedman &&
      std::ranges::all_of(units, [](const Unit& unit) { return all_equal_to(unit, unit.values[0]); })) {
    return Refusal{fmt::format(R"(No one's "{}" differs between levels, so there is nothing to rank.)", request.dv)};
  }
  return std::nullopt;
}

/// The checks are a family too, in which a pair that needs none stands for itself.
void adjust(std::vector<Comparison>& comparisons, Adjustment adjustment) {
  std::vector<std::optional<double>> family;
  std::vector<std::optional<double>> checks;
  for (const Comparison& pair : comparisons) {
    family.push_back(pair.p);
    checks.push_back(pair.check ? pair.check->p : pair.p);
  }
  family = adjusted(std::move(family), adjustment);
  checks = adjusted(std::move(checks), adjustment);
  for (std::size_t index = 0; Comparison& pair : comparisons) {
    pair.p_adjusted = family[index];
    if (pair.check) pair.check->p = checks[index];
    ++index;
  }
}

Result<Results> results_with(Result<std::vector<Effect>> effects) {
  if (!effects) return effects.refusal();
  return Results{.effects = *std::move(effects)};
}

Result<Results> run_test(const Sample& sample, const Request& request) {
  switch (request.test) {
    case Test::anova: return results_with(anova(sample, request.observed));
    case Test::art: return results_with(aligned_rank_anova(sample));
    case Test::inverse_normal: return results_with(inverse_normal_anova(sample, request.observed));
    case Test::t: return Results{.comparisons = t_tests(sample)};
    case Test::wilcoxon: return Results{.comparisons = wilcoxon_tests(sample)};
    case Test::friedman: return friedman(sample);
    case Test::kruskal: return kruskal(sample);
    case Test::mixed: return mixed_model(sample);
    case Test::alpha:
      if (const auto reliability = cronbach_alpha(sample)) return Results{.reliability = reliability};
      return Refusal{
          fmt::format(R"(Everyone's total of "{}" is the same, so Cronbach's alpha is undefined.)", request.dv)};
    case Test::describe: break;
  }
  Results results;
  for (LevelValues& level : by_level(sample)) results.descriptives.push_back(describe(std::move(level)));
  return results;
}

bool takes_values_as_they_are(Test test) {
  return test == Test::describe || test == Test::anova || test == Test::t || test == Test::mixed || test == Test::alpha;
}

Result<Results> analyzed(const Sample& sample, const Request& request) {
  if (const auto refusal = too_little(sample, request)) return *refusal;
  Result<Results> results = run_test(sample, request);
  if (!results) return results;
  if (!takes_values_as_they_are(request.test)) check_by_members(*results, sample);
  adjust(results->comparisons, request.adjust);
  return results;
}

}  // namespace

Result<Results> test_only(const Sample& sample, const Request& request) {
  if (takes_values_as_they_are(request.test)) return analyzed(sample, request);
  return analyzed(with_exact_ties(sample), request);
}

Result<Results> analyze(const Sample& sample, const Request& request) {
  Result<Results> results = test_only(sample, request);
  if (results) add_share_intervals(*results);
  return results;
}

}  // namespace tandem::analysis
