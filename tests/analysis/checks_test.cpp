#include "tests/analysis/examples.hpp"

namespace tandem::analysis {
namespace {

TEST(Checks, OfTwoUnequalGroupsAreEachOthersTTest) {
  // R: t.test, and t.test(var.equal = TRUE)
  const Sample groups = between({{1, 9, 20, 14}, {0, 1, 2, 1, 0, 2, 1, 3, 2, 1}});
  EXPECT_THAT(results_of(&anova_test, groups)->effects.at(0).check.value().p, near(0.09442755297, 1e-10));
  EXPECT_THAT(results_of(&t_test, groups)->comparisons.at(0).check.value().p, near(0.00177678432, 1e-10));
}

TEST(Checks, OfARankTestOfTwoLevelsAreExact) {
  // R: binom.test(4, 4) and wilcox.test(1:3, 4:6). The χ² tests give .046 and .050.
  const Results signs = *results_of(&friedman_test, within({{1, 2, 3, 4}, {2, 4, 6, 8}}));
  EXPECT_THAT(signs.overall.value().check.value().p, near(0.125, 1e-12));
  const Results groups = *results_of(&kruskal_test, between({{1, 2, 3}, {4, 5, 6}}));
  EXPECT_THAT(groups.overall.value().check.value().p, near(0.1, 1e-12));
}

TEST(Checks, RankMembersBeforeAveragingThem) {
  // R: a paired t.test of the teams' means of qnorm((rank(y) - 0.5) / 24)
  Sample teams = within({{1, 1.5, 2, 2, 2.5, 1.5}, {2.5, 3, 3, 3.5, 3.5, 2.5}});
  const Columns members{{1, 3, 1, 2}, {2, 2, 1, 4}, {3, 5, 1, 1}, {2, 3, 2, 4}, {1, 5, 4, 2}, {1, 2, 2, 3}};
  for (std::size_t team = 0; team < members.size(); ++team) teams.units[team].members = members[team];
  EXPECT_THAT(results_of(&wilcoxon_test, teams)->comparisons.at(0).check.value().p, near(0.0002261377, 1e-10));
  EXPECT_THAT(results_of(&int_test, teams)->effects.at(0).check.value().p, near(0.0002261377, 1e-10));
  EXPECT_FALSE(results_of(&t_test, teams)->comparisons.at(0).check);

  for (Unit& team : teams.units) team.members = {team.values[0], team.values[1], team.values[0], team.values[1]};
  EXPECT_FALSE(results_of(&wilcoxon_test, teams)->comparisons.at(0).check);
}

}  // namespace
}  // namespace tandem::analysis
