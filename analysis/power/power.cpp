#include "analysis/power/power.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <ranges>

#include "analysis/numerics/distributions.hpp"

namespace tandem::analysis {
namespace {

int groups_in(const PowerDesign& design) { return design.test == PowerTest::independent_t ? 2 : 1; }

}  // namespace

std::optional<Refusal> impossible(const PowerDesign& design) {
  constexpr double largest_effect = 100;
  const auto outside = [](double value, double low, double high) {
    return std::isnan(value) || value < low || value > high;
  };
  if (outside(std::abs(design.effect), 0, largest_effect)) {
    return Refusal{fmt::format("--effect is in standard deviations, and can be at most {}.", largest_effect)};
  }
  if (outside(design.alpha, 1e-10, 0.5)) return Refusal{"--alpha must be from 1e-10 to 0.5, such as 0.05."};
  if (outside(design.likeness, 0, 1)) return Refusal{"--likeness is a correlation, from 0 to 1."};
  if (design.test != PowerTest::anova) return std::nullopt;
  const double contrasts = design.conditions - 1;
  if (outside(design.correlation, -1 / contrasts, 1) || design.correlation == 1) {
    return Refusal{fmt::format("With {} conditions, --correlation must be at least {:.3g} and below 1.",
                               design.conditions, -1 / contrasts)};
  }
  if (outside(design.epsilon, 1 / contrasts, 1)) {
    return Refusal{fmt::format("With {} conditions, --epsilon must be from 1/{} to 1.", design.conditions, contrasts)};
  }
  return std::nullopt;
}

int fewest_teams(const PowerDesign& design) { return 2 * groups_in(design); }

double power_of(const PowerDesign& design, int teams) {
  const double n = teams;
  const double team_variance = (1 + ((design.team_size - 1) * design.likeness)) / design.team_size;
  const auto power = [&](double times_effect, double df1, double df2) {
    const double noncentrality = times_effect * design.effect * design.effect / team_variance;
    return noncentral_f_upper_tail(f_critical(design.alpha, df1, df2), df1, df2, noncentrality);
  };
  if (design.test == PowerTest::paired_t) return power(n, 1, n - 1);
  if (design.test == PowerTest::independent_t) return power(std::floor(n / 2) * std::ceil(n / 2) / n, 1, n - 2);
  const double df1 = design.epsilon * (design.conditions - 1);
  return power(n * design.conditions * design.epsilon / (1 - design.correlation), df1, df1 * (n - 1));
}

Result<int> teams_for(const PowerDesign& design, double power) {
  const int groups = groups_in(design);
  const auto too_few = [&](int in_each) { return power_of(design, in_each * groups) < power; };
  if (too_few(most_teams / groups)) {
    return Refusal{fmt::format("An effect of {} needs more than {} teams for a power of {}. Plan for a larger effect.",
                               design.effect, most_teams, power)};
  }
  const auto sizes = std::views::iota(2, (most_teams / groups) + 1);
  return groups * *std::ranges::partition_point(sizes, too_few);
}

}  // namespace tandem::analysis
