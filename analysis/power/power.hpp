#pragma once

#include <cstdint>
#include <optional>

#include "support/result.hpp"

namespace tandem::analysis {

/// Each names its effect size, which is always that of individuals.
enum class PowerTest : std::uint8_t {
  paired_t,       ///< d_z: the mean difference over the SD of participants' differences.
  independent_t,  ///< Cohen's d: the difference of two means over the SD within a group. Teams are split evenly.
  anova,          ///< Cohen's f for one within factor: the SD of the k means (over k) over the SD within a condition.
};

/// A study to be analysed on team means, with a two-sided test.
struct PowerDesign {
  PowerTest test = PowerTest::paired_t;
  double effect = 0;
  int team_size = 1;
  double likeness = 0;  ///< The correlation of partners' values, and of their differences between conditions.
  double alpha = 0.05;
  int conditions = 3;        ///< This and the next two are for the ANOVA.
  double correlation = 0.5;  ///< Of one participant's values in two conditions.
  double epsilon = 1;        ///< Sphericity.

  bool operator==(const PowerDesign&) const = default;
};

constexpr int most_teams = 1'000'000;

/// Which number is out of its range, if one is.
std::optional<Refusal> impossible(const PowerDesign& design);

/// The fewest teams that leave the test an error term.
int fewest_teams(const PowerDesign& design);

/// The chance of a significant result (Cohen 1988; Faul, Erdfelder, Lang and Buchner 2007). The mean of a team of m
/// has (1 + (m - 1) likeness) / m of one member's variance, and the noncentrality of n teams is divided by that:
///
///     paired t: λ = n d_z², on 1 and n - 1 df
///     independent t: λ = d² n_a n_b / n, on 1 and n - 2 df
///     ANOVA: λ = n k f² ε / (1 - correlation), on ε(k - 1) and ε(k - 1)(n - 1) df
double power_of(const PowerDesign& design, int teams);

/// The fewest teams that have this power, in equal groups for the independent t test. Refuses to pass `most_teams`.
Result<int> teams_for(const PowerDesign& design, double power);

}  // namespace tandem::analysis
