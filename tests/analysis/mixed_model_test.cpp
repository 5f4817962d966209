#include <limits>

#include "tests/analysis/examples.hpp"

namespace tandem::analysis {
namespace {

constexpr double gap = std::numeric_limits<double>::quiet_NaN();

Sample in_teams(const Columns& levels, const std::vector<std::size_t>& teams) {
  Sample sample = within(levels);
  for (std::size_t unit = 0; unit < teams.size(); ++unit) sample.units[unit].team = teams[unit];
  return sample;
}

/// Made-up scores of eleven people, three of them incomplete.
Columns scores_with_gaps() {
  return {{52, 47, 66, 71, 60, 45, gap, 58, 63, 55, 49},
          {61, 63, 70, 68, 74, 49, 55, 72, gap, 57, 52},
          {58, gap, 81, 77, 83, 61, 57, 64, gap, 70, 73}};
}

auto has_variances(double team, double team_level, double participant, double residual) {
  const auto close_to = [](double value) { return testing::DoubleNear(value, 1e-6 * value); };
  return testing::FieldsAre(close_to(team), close_to(team_level), close_to(participant), close_to(residual));
}

// R: lmerTest::lmer(y ~ w + (1|team) + (1|team:w) + (1|id)) by bobyqa with rhoend = 1e-10; anova; VarCorr; contest1D.

TEST(MixedModel, AgreesWithROnUnequalTeamsWhateverIsAddedToEveryValue) {
  for (const double offset : {0.0, 1e12}) {
    Sample sample = in_teams(scores_with_gaps(), {0, 0, 1, 1, 1, 2, 2, 3, 4, 5, 5});
    for (Unit& unit : sample.units) {
      for (double& value : unit.values) value += offset;
    }
    const Results found = *results_of(&mixed_test, sample);
    const auto model = numbers_in<MixedModel>(found.overall.value());
    EXPECT_NEAR(model.f, 8.738737, 1e-5);
    EXPECT_NEAR(model.df2, 7.161762, 1e-4);
    EXPECT_NEAR(found.overall->p.value(), 0.01198045, 1e-6);
    EXPECT_THAT(model.variances, has_variances(51.275096, 15.143689, 0, 13.753466));
    EXPECT_THAT(found.comparisons.at(0).t, near(-2.439879, 1e-5));
    EXPECT_THAT(found.comparisons.at(0).df, near(7.145492, 1e-4));
    EXPECT_NEAR(numbers_in<MixedContrast>(found.comparisons.at(0)).ci.low, -14.41311, 1e-4);
  }
}

TEST(MixedModel, AgreesWithRWhenPartnersAreNotAlike) {
  const Sample sample = in_teams(scores_with_gaps(), {0, 1, 0, 1, 2, 2, 3, 3, 4, 4, 5});
  const auto model = numbers_in<MixedModel>(results_of(&mixed_test, sample)->overall.value());
  EXPECT_NEAR(model.f, 14.050425, 1e-5);
  EXPECT_NEAR(model.df2, 16.735924, 1e-4);
  EXPECT_THAT(model.variances, has_variances(0, 0, 51.544122, 29.145525));
}

TEST(MixedModel, EqualsTheAnovaOfTeamMeansWhenBalancedHoweverSmallTheResidual) {
  // That holds whenever no variance is estimated at 0.
  const Columns means{{10, 42, 71, 25}, {19, 40, 88, 37}, {14, 57, 80, 49}};
  const Effect expected = results_of(&anova_test, within(means))->effects.at(0);
  for (const double residual : {0.5, 1e-3}) {
    Columns members(means.size());
    for (std::size_t level = 0; level < means.size(); ++level) {
      for (std::size_t team = 0; team < means[level].size(); ++team) {
        const double apart = 3 + (residual * static_cast<double>((level * team) % 3));
        members[level].insert(members[level].end(), {means[level][team] - apart, means[level][team] + apart});
      }
    }
    const auto model =
        numbers_in<MixedModel>(results_of(&mixed_test, in_teams(members, {0, 0, 1, 1, 2, 2, 3, 3}))->overall.value());
    EXPECT_THAT(expected.f, near(model.f, 1e-4));
    EXPECT_NEAR(model.df2, expected.df2, 1e-2);
  }
}

TEST(MixedModel, LeavesOutALevelThatHasNoValue) {
  Columns levels = scores_with_gaps();
  levels.insert(levels.begin(), std::vector<double>(11, gap));
  const Results found = *results_of(&mixed_test, in_teams(levels, {0, 0, 1, 1, 1, 2, 2, 3, 4, 5, 5}));
  EXPECT_NEAR(numbers_in<MixedModel>(found.overall.value()).f, 8.738737, 1e-5);
  EXPECT_EQ(found.comparisons.at(0).a, "1");
}

TEST(MixedModel, RefusesDataThatCannotTellItsVariancesApart) {
  using testing::HasSubstr;
  const auto refusal = [](const Columns& levels, const std::vector<std::size_t>& teams) {
    return std::string{results_of(&mixed_test, in_teams(levels, teams)).refusal().what()};
  };
  const Columns levels{{1, 5, 2, 8}, {4, 4, 7, 9}};
  EXPECT_THAT(refusal(levels, {0, 0, 0, 0}), HasSubstr("two or more teams"));
  EXPECT_THAT(refusal(levels, {0, 1, 2, 3}), HasSubstr("No team has two participants"));
  EXPECT_THAT(refusal({{1, 5, gap, gap}, {gap, gap, 7, 9}}, {0, 0, 1, 1}), HasSubstr("values at two levels"));
  EXPECT_THAT(refusal({{1, 1, 2, 2, 7, 7}, {4, 4, 9, 9, 8, 8}}, {0, 0, 1, 1, 2, 2}), HasSubstr("no residual variance"));
  EXPECT_THAT(refusal({{1, 1, 1, 1}, {4, 4, 4, 4}}, {0, 0, 1, 1}), HasSubstr("no residual variance"));
}

}  // namespace
}  // namespace tandem::analysis
