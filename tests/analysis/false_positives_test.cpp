#include <gtest/gtest.h>

#include "tests/analysis/simulated_teams.hpp"

namespace tandem::analysis {
namespace {

/// Six pairs, no effect, and partners who are alike in the two conditions in which they work together.
double false_positives(const std::string& team_column) {
  const SimulatedTeams study{.teams = 6, .means = {0, 0, 0}, .likeness = {0, 0.9, 0.9}};
  return study.significant_share({.within = {"condition"}, .team = team_column, .test = &anova_test});
}

TEST(FalsePositives, AreNearFivePercentForTheDefaultAnalysisOfTeamMeans) {
  EXPECT_NEAR(false_positives("team"), 0.05, 0.015);  // Three standard errors.
}

TEST(FalsePositives, AreFarMoreIfPartnersCountAsIndependent) { EXPECT_GT(false_positives(""), 0.10); }

}  // namespace
}  // namespace tandem::analysis
