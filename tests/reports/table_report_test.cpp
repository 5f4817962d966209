#include "reports/table_report.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "analysis/reading/read_table.hpp"
#include "support/files.hpp"

namespace tandem::reports {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class TableReport : public testing::Test {
 protected:
  std::string page_of(const std::string& csv, const analysis::Request& request, const std::string& file = "in.csv") {
    const TableSource source{.file = folder_.path() / file, .unit = "participant"};
    write_file(source.file, csv);
    return *read_file(
        write_table_report(source, std::vector{*prepare(*analysis::parse_table(csv), request, {})}, folder_.path()),
        10);
  }

  TemporaryFolder folder_;
};

/// Means of 10 for slow and 20 for fast, whatever the hand, among the first four people. The fifth lacks a cell.
std::string two_by_two() {
  std::string csv = "id,speed,hand,y\n5,slow,left,1000\n5,fast,left,0\n5,slow,right,0\n";
  for (int id = 1; id <= 4; ++id) {
    const int a = id % 2 == 0 ? 1 : -1;
    const int b = id > 2 ? 1 : -1;
    csv += fmt::format("{0},slow,left,{1}\n{0},fast,left,{2}\n{0},slow,right,{3}\n{0},fast,right,{4}\n", id, 10 + a,
                       20 + b, 10 + (a * b), 20 - a);
  }
  return csv;
}

TEST_F(TableReport, PutsEachEffectInPlainWordsAboutThePeopleWhoAreComplete) {
  EXPECT_THAT(
      page_of(two_by_two(), {.id = "id", .dv = "y", .within = {"speed", "hand"}, .test = &analysis::anova_test}),
      AllOf(HasSubstr("It was higher in fast than in slow (by 10.00, 95% CI ["),
            HasSubstr("No clear difference by hand"), HasSubstr("no clear interaction (speed × hand)"),
            HasSubstr("Left out 1 participant"), Not(HasSubstr("<td>5</td>"))));
}

/// Eight people in each group, whose values lie close around its centre but for one that is `stray` above it.
std::string groups_around(const std::vector<int>& centres, int stray) {
  std::string csv = "id,group,y\n";
  for (char group = 'A'; const int centre : centres) {
    for (int id = 0; const int offset : {-2, -1, -1, 0, 0, 1, 1, stray}) {
      csv += fmt::format("{0}{1},{0},{2}\n", group, id++, centre + offset);
    }
    ++group;
  }
  return csv;
}

TEST_F(TableReport, GivesEachDifferenceWithItsIntervalTheWidestFirst) {
  // Each group has a variance of 12/7, so a difference is ± 2.145 × √(3/7) = ± 1.40.
  EXPECT_THAT(page_of(groups_around({20, 40, 20}, 2),
                      {.id = "id", .dv = "y", .between = {"group"}, .test = &analysis::anova_test}),
              HasSubstr("It was higher in B than in A (by 20.00, 95% CI [18.60, 21.40]) and in B than in C (by 20.00, "
                        "95% CI [18.60, 21.40]). No other pair clearly differed."));
}

TEST_F(TableReport, QuotesMediansForATestOfRanks) {
  EXPECT_THAT(page_of(groups_around({10, 40}, 18),
                      {.id = "id", .dv = "y", .between = {"group"}, .test = &analysis::wilcoxon_test}),
              AllOf(HasSubstr("It was typically higher in B than in A (difference of means 30.0,"),
                    HasSubstr("Mdn</i> = 40.00")));
}

TEST_F(TableReport, TakesTheTestOfAFactorWithTwoLevelsForTheTestOfItsPair) {
  // Within the hands, speed is plain. Pooled over them for Welch's test, it drowns in their difference.
  std::string csv = "id,speed,hand,y\n";
  for (int id = 0; id < 16; ++id) {
    csv += fmt::format("{},{},{},{}\n", id, id % 2 == 0 ? "slow" : "fast", id < 8 ? "left" : "right",
                       (10 * (id % 2)) + (id < 8 ? 0 : 500) + (id / 2 % 4));
  }
  EXPECT_THAT(page_of(csv, {.id = "id", .dv = "y", .between = {"speed", "hand"}, .test = &analysis::anova_test}),
              AllOf(HasSubstr("It was higher in fast than in slow"), Not(HasSubstr("which levels differ"))));
}

TEST_F(TableReport, LeadsWithACrossoverAndGivesTheModelsIntervalForTheAverage) {
  // b − a is 99, 100, 101 in x and −79, −80, −81 in y, so the average is 10 ± 2.776 × √(1/6).
  std::string csv = "id,group,tool,v\n";
  for (int id = 0; id < 3; ++id) {
    csv += fmt::format("x{0},x,a,{0}\nx{0},x,b,{1}\ny{0},y,a,{2}\ny{0},y,b,{0}\n", id, 99 + (2 * id), 79 + (2 * id));
  }
  EXPECT_THAT(
      page_of(csv, {.id = "id", .dv = "v", .within = {"tool"}, .between = {"group"}, .test = &analysis::anova_test}),
      AllOf(HasSubstr("depended on another (group × tool). It was higher in b/x than in a/x (by 100.00, "),
            HasSubstr("and in a/y than in b/y (by 80.00, "),
            HasSubstr("Averaged over group, it was higher in b than in a (by 10.00, 95% CI [8.87, 11.13])")));
}

TEST_F(TableReport, SaysSoIfRanksAndMeansDisagree) {
  std::string csv = "id,tool,y\n0,a,900\n0,b,0\n";
  for (int id = 1; id < 16; ++id) csv += fmt::format("{0},a,0\n{0},b,{0}\n", id);
  EXPECT_THAT(page_of(csv, {.id = "id", .dv = "y", .within = {"tool"}, .test = &analysis::wilcoxon_test}),
              HasSubstr("It was typically higher in b than in a (though its mean was lower: −49,"));
}

TEST_F(TableReport, GivesOnlyTheOrderIfEveryoneRanksAlike) {
  std::string csv = "id,tool,y\n";
  for (int id = 1; id <= 6; ++id) csv += fmt::format("{0},a,{1}\n{0},b,{0}\n{0},c,{2}\n", id, 2 * id, 5 * id);
  EXPECT_THAT(page_of(csv, {.id = "id", .dv = "y", .within = {"tool"}, .test = &analysis::friedman_test}),
              AllOf(HasSubstr("Every participant ranked them alike, from lowest to highest: b, a, c."),
                    Not(HasSubstr("no pair")), Not(HasSubstr("not significant")), Not(HasSubstr("No other pair"))));
}

TEST_F(TableReport, RoundsAValueThatNeverVaries) {
  EXPECT_THAT(page_of("id,group,y\n1,a,0.571428571429\n2,a,0.571428571429\n3,b,0.571428571429\n4,b,0.571428571429\n",
                      {.id = "id", .dv = "y", .between = {"group"}, .test = &analysis::t_test}),
              HasSubstr("Every value is 0.57, so"));
}

TEST_F(TableReport, DescribesAColumnWithNoFactorAndKeepsItsNameOutOfPaths) {
  EXPECT_THAT(page_of("../a b\n1\n2\n6\n", {.dv = "../a b"}), HasSubstr("Its mean was 3.00."));
  EXPECT_TRUE(exists(folder_.path() / "figures/___a_b.pdf"));
}

TEST_F(TableReport, RefusesToReplaceItsSourceOrToShowTooManyConditions) {
  EXPECT_THROW(page_of("y\n1\n2\n", {.dv = "y"}, "tables/scores.csv"), Refusal);
  std::string csv = "group,y\n";
  for (int group = 0; group < 65; ++group) csv += fmt::format("{0},{0}\n", group);
  EXPECT_THAT([&] { page_of(csv, {.dv = "y", .between = {"group"}}); },
              testing::ThrowsMessage<Refusal>(HasSubstr("65 conditions")));
}

}  // namespace
}  // namespace tandem::reports
