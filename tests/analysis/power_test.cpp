#include "analysis/power/power.hpp"

#include <gmock/gmock.h>

#include "tests/analysis/simulated_teams.hpp"

namespace tandem::analysis {
namespace {

TEST(Power, AgreesWithRForTTests) {
  // R: pwr::pwr.t.test and pwr.t2n.test, whose sizes for d = .5 are 33.37 pairs and 63.77 in each group.
  EXPECT_NEAR(power_of({.test = PowerTest::paired_t, .effect = 0.77}, 12), 0.6808603871, 1e-8);
  EXPECT_NEAR(power_of({.test = PowerTest::independent_t, .effect = 0.8}, 21), 0.4124376805, 1e-8);
  EXPECT_EQ(*teams_for({.test = PowerTest::paired_t, .effect = 0.5}, 0.8), 34);
  EXPECT_EQ(*teams_for({.test = PowerTest::independent_t, .effect = 0.5}, 0.8), 128);
}

TEST(Power, AgreesWithGPowerForRepeatedMeasures) {
  // G*Power's size for three uncorrelated measures, as reported in https://stats.stackexchange.com/a/68754
  EXPECT_EQ(*teams_for({.test = PowerTest::anova, .effect = 0.25, .correlation = 0}, 0.95), 84);
}

TEST(Power, GainsNothingFromAnIdenticalPartner) {
  EXPECT_EQ(power_of({.effect = 0.5, .team_size = 3, .likeness = 1}, 10), power_of({.effect = 0.5}, 10));
}

/// Three standard errors of a share of 2,000.
constexpr double simulation_error = 0.034;

TEST(Power, PredictsSimulatedPairedTestsOfAlikePartners) {
  // With a correlation of .5, a difference has the SD of a value.
  const SimulatedTeams study{.teams = 6, .means = {0, 0.8}, .likeness = {0.3, 0.3}};
  EXPECT_NEAR(study.significant_share({.within = {"condition"}, .team = "team", .test = &t_test}),
              power_of({.test = PowerTest::paired_t, .effect = 0.8, .team_size = 2, .likeness = 0.3}, 6),
              simulation_error);
}

TEST(Power, PredictsSimulatedIndependentTestsOfAlikePartners) {
  const SimulatedTeams study{.teams = 16, .means = {0}, .likeness = {0.3}, .group_difference = 0.9};
  EXPECT_NEAR(study.significant_share({.between = {"group"}, .team = "team", .test = &t_test}),
              power_of({.test = PowerTest::independent_t, .effect = 0.9, .team_size = 2, .likeness = 0.3}, 16),
              simulation_error);
}

TEST(Power, PredictsSimulatedAnovasOfAlikePartners) {
  const SimulatedTeams study{.teams = 16, .means = {-0.3, 0, 0.3}, .likeness = {0.3, 0.3, 0.3}};
  const PowerDesign design{
      .test = PowerTest::anova, .effect = 0.3 * std::sqrt(2.0 / 3), .team_size = 2, .likeness = 0.3};
  EXPECT_NEAR(study.significant_share({.within = {"condition"}, .team = "team", .test = &anova_test}),
              power_of(design, 16), simulation_error);
}

TEST(Power, RefusesWhatNoStudyCanHave) {
  using testing::HasSubstr;
  EXPECT_THAT(teams_for({.effect = 0}, 0.8).refusal().what(), HasSubstr("more than 1000000 teams"));
  EXPECT_THAT(impossible({.likeness = 50}).value().what(), HasSubstr("--likeness"));
  EXPECT_THAT(impossible({.alpha = 5}).value().what(), HasSubstr("--alpha"));
  EXPECT_THAT(impossible({.test = PowerTest::anova, .correlation = 1}).value().what(), HasSubstr("--correlation"));
  EXPECT_THAT(impossible({.test = PowerTest::anova, .epsilon = 0.4}).value().what(), HasSubstr("--epsilon"));
}

}  // namespace
}  // namespace tandem::analysis
