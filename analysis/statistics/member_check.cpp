#include "analysis/statistics/member_check.hpp"

#include <algorithm>

#include "analysis/statistics/anova_contrasts.hpp"
#include "analysis/statistics/ties.hpp"
#include "analysis/tests/anova.hpp"
#include "analysis/tests/inverse_normal.hpp"
#include "analysis/tests/t_tests.hpp"

namespace tandem::analysis {
namespace {

bool partners_differ(const Unit& team) {
  return !team.members.empty() &&
         !std::equal(team.members.begin() + std::ssize(team.values), team.members.end(), team.members.begin());
}

Sample mean_scores(Sample teams) {
  Unit everyone;
  for (const Unit& team : teams.units) std::ranges::copy(team.members, std::back_inserter(everyone.values));
  const std::vector<double> scores = normal_scores(everyone.values, tie_tolerance({.units = {everyone}}));
  for (auto score = scores.begin(); Unit& team : teams.units) {
    const std::size_t size = team.members.size() / team.values.size();
    std::ranges::fill(team.values, 0);
    for (std::size_t member = 0; member < size; ++member) {
      for (double& mean : team.values) mean += *score++ / static_cast<double>(size);
    }
  }
  return teams;
}

/// Scores with no error variance say nothing against the result.
void tighten(std::optional<Check>& check, std::optional<double> p) {
  if (p && (!check || *p > check->p.value_or(1))) check = {.by = "with members ranked before averaging", .p = p};
}

void tighten_pairs(std::vector<Comparison>& pairs, const std::vector<Comparison>& of_scores) {
  for (auto pair = pairs.begin(); const Comparison& other : of_scores) {
    if (pair->p) tighten(pair->check, std::max(other.p, other.check.value_or(Check{}).p));
    ++pair;
  }
}

}  // namespace

void check_by_members(Results& results, const Sample& teams, const std::vector<Compared>& compare) {
  if (std::ranges::none_of(teams.units, partners_differ)) return;
  const Sample scores = mean_scores(teams);
  if (const auto effects = anova(scores)) {
    for (std::size_t index = 0; Effect& effect : results.effects)
      tighten(effect.check, effects->at(index++).strictest_p());
    if (results.overall) tighten(results.overall->check, effects->front().strictest_p());
  }
  if (!results.comparisons.empty()) tighten_pairs(results.comparisons, t_tests(scores, {}));
  for (auto family = results.contrasts.begin();
       const ContrastFamily& of_scores : anova_contrasts(scores, compare, MeansScale::normal_scores))
    tighten_pairs(family++->pairs, of_scores.pairs);
}

}  // namespace tandem::analysis
