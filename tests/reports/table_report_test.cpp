#include "reports/table_report.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "analysis/read_table.hpp"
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
    return *read_file(write_table_report(source, *prepare(*analysis::parse_table(csv), request, {}), folder_.path()),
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
      page_of(two_by_two(), {.id = "id", .dv = "y", .within = {"speed", "hand"}, .test = analysis::Test::anova}),
      AllOf(HasSubstr("higher in fast (20.0) than in slow (10.0)"), HasSubstr("No clear difference by hand"),
            HasSubstr("no clear interaction (speed × hand)"), HasSubstr("Left out 1 participant"),
            Not(HasSubstr("<td>5</td>"))));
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

TEST_F(TableReport, GivesEachOfFourMeansOnceAndThenThePairsThatDiffer) {
  EXPECT_THAT(page_of(groups_around({20, 40, 10, 20}, 2),
                      {.id = "id", .dv = "y", .between = {"group"}, .test = analysis::Test::anova}),
              HasSubstr("From highest to lowest: B (40.0), A (20.0), D (20.0), C (10.0). It was clearly higher in B "
                        "than in A, D and C; and in A and D than in C."));
}

TEST_F(TableReport, QuotesMediansForATestOfRanks) {
  EXPECT_THAT(page_of(groups_around({10, 40}, 18),
                      {.id = "id", .dv = "y", .between = {"group"}, .test = analysis::Test::wilcoxon}),
              AllOf(HasSubstr("It ranked higher in B (40.0) than in A (10.0)."), HasSubstr("of ranks, medians")));
}

TEST_F(TableReport, DescribesAColumnWithNoFactorAndKeepsItsNameOutOfPaths) {
  EXPECT_THAT(page_of("../a b\n1\n2\n6\n", {.dv = "../a b"}), HasSubstr("All (3.00)"));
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
