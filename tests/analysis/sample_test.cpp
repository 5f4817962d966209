#include "analysis/table/sample.hpp"

#include <gmock/gmock.h>

#include "analysis/reading/read_table.hpp"
#include "analysis/table/gather.hpp"

namespace tandem::analysis {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

Request by_mode() { return {.id = "id", .dv = "y", .within = {"mode"}}; }

std::string refusal_of(std::string_view text, const Request& request) {
  const auto sample = gather(*parse_table(text), request);
  return sample ? "accepted" : sample.refusal().what();
}

TEST(Sample, OrdersLevelsByFirstAppearanceAndDropsWhoeverLacksACell) {
  const Sample sample = *gather(
      *parse_table("id,mode,y\nA,Sync,NA\nA,None,1\nB,None,2\nB,Sync,3\nC,None,4\nD,None,\nD,Sync,5"), by_mode());
  EXPECT_THAT(sample.within[0].levels, ElementsAre("Sync", "None"));
  ASSERT_EQ(sample.units.size(), 1);
  EXPECT_THAT(sample.units[0].values, ElementsAre(3, 2));
  EXPECT_THAT(sample.dropped, ElementsAre("A", "C", "D"));
}

TEST(Sample, KeepsTheOrderOfGroupsWhoseFirstMemberIsDropped) {
  const Sample sample = *gather(*parse_table("id,group,y\nA,x,\nB,gone,\nC,z,1\nD,x,2\nE,,3"),
                                {.id = "id", .dv = "y", .between = {"group"}});
  EXPECT_THAT(sample.between[0].levels, ElementsAre("x", "z"));
  EXPECT_THAT(by_level(sample)[0].values, ElementsAre(2));
  EXPECT_THAT(sample.dropped, ElementsAre("A", "B", "E"));
}

TEST(Sample, KeepsIncompleteParticipantsApartForTheMixedModel) {
  Request request = by_mode();
  request.team = "team";
  request.test = &mixed_test;
  const Sample sample = *gather(*parse_table("id,team,mode,y\nA,x,a,NA\nB,z,a,1\nB,z,b,2\nC,w,b,3\nD,z,a,4"), request);
  EXPECT_THAT(sample.dropped, ElementsAre("A"));
  ASSERT_EQ(sample.units.size(), 3);
  EXPECT_THAT(sample.units[1].values, ElementsAre(testing::IsNan(), 3));
  EXPECT_NE(sample.units[1].team, sample.units[0].team);
  EXPECT_EQ(sample.units[2].team, sample.units[0].team);
}

TEST(Sample, KeepsTheValuesOfATeamsMembers) {
  const Request teams{.id = "id", .dv = "y", .within = {"mode"}, .team = "team"};
  const Sample sample = *gather(*parse_table("id,team,mode,y\nA,T,a,1\nB,T,a,2\nA,T,b,5\nB,T,b,9"), teams);
  EXPECT_THAT(sample.units.at(0).members, testing::ElementsAre(1, 5, 2, 9));
}

TEST(Sample, AveragesTeamsAndDropsOneWithAnIncompleteMember) {
  Request request = by_mode();
  request.team = "team";
  const Sample sample = *gather(*parse_table("id,team,mode,y\nA,T1,a,1\nC,T2,a,1\nB,T1,a,2\nA,T1,b,5\nB,T1,b,9\n"
                                             "C,T2,b,1\nD,T2,a,1\nE,T3,a,7\nE,T3,b,8"),
                                request);
  ASSERT_EQ(sample.units.size(), 2);
  EXPECT_THAT(sample.units[0].values, ElementsAre(1.5, 7));
  EXPECT_THAT(sample.units[1].values, ElementsAre(7, 8));
  EXPECT_THAT(sample.dropped, ElementsAre("T2"));
}

TEST(Sample, TakesAnyFilterOfAColumnAndThoseOfEveryColumn) {
  Request request = by_mode();
  request.where = {{"mode", "b"}, {"mode", "c"}, {"site", "1"}};
  const Sample sample = *gather(*parse_table("id,site,mode,y\nA,1,a,1\nA,1,b,2\nA,1,c,3\nB,2,b,4\nB,2,c,5"), request);
  ASSERT_EQ(sample.units.size(), 1);
  EXPECT_THAT(sample.units[0].values, ElementsAre(2, 3));
}

TEST(Sample, RefusesATableThatContradictsItself) {
  EXPECT_THAT(refusal_of("id,mode,y\nP7,a,\nP7,a,2", by_mode()), AllOf(HasSubstr("P7"), HasSubstr("two rows")));
  EXPECT_THAT(refusal_of("id,mode,y\nP1,a,soon", by_mode()), AllOf(HasSubstr("\"soon\""), HasSubstr("\"y\"")));
  EXPECT_THAT(refusal_of("id,mode,y\n,a,1", by_mode()), AllOf(HasSubstr("line 2"), HasSubstr("\"id\"")));
  EXPECT_THAT(refusal_of("id,kind,y\nP1,a,1", by_mode()), HasSubstr(R"("id", "kind", "y")"));
  EXPECT_THAT(refusal_of("id,mode,y,y\nP1,a,1,2", by_mode()), HasSubstr("More than one column"));

  const Request teams{.id = "id", .dv = "y", .between = {"group"}, .team = "team"};
  EXPECT_THAT(refusal_of("id,team,group,y\nP3,T1,a,1\nP3,T2,a,2", teams), AllOf(HasSubstr("P3"), HasSubstr("T2")));
  EXPECT_THAT(refusal_of("id,team,group,y\nP1,T1,a,1\nP2,T1,b,2", teams), HasSubstr("Team T1"));
}

TEST(Sample, RefusesAFactorWithALevelForEachOfManyRows) {
  Table table{{"id", "mode", "y"}};
  for (int row = 0; row <= 1000; ++row) table.add_row({std::to_string(row), std::to_string(row), "1"});
  EXPECT_THAT(gather(table, by_mode()).refusal().what(), HasSubstr("the limit is 1000"));
}

TEST(Request, SurvivesBeingTurnedIntoArguments) {
  const Request request{.id = "id",
                        .dv = "y",
                        .within = {"a", "b"},
                        .between = {"c"},
                        .team = "team",
                        .where = {{"d", "x=1"}, {"d", "z"}},
                        .test = &anova_test,
                        .adjust = Adjustment::none};
  EXPECT_EQ(*from_arguments(to_arguments(request)), request);
}

TEST(Request, RefusesFactorsThatDoNotSuitTheTest) {
  const auto refusal = [](const std::vector<std::string>& arguments) {
    const auto request = from_arguments(arguments);
    return std::string{(request ? unsuitable(*request).value_or(Refusal{"accepted"}) : request.refusal()).what()};
  };
  EXPECT_THAT(refusal({"--between", "g", "--test", "friedman"}), HasSubstr("one --within factor"));
  EXPECT_THAT(refusal({"--within", "a,b", "--test", "t"}), HasSubstr("one factor"));
  EXPECT_EQ(refusal({"--within", "a,b,c,d", "--between", "e,f,g", "--test", "anova"}), "accepted");
  EXPECT_THAT(refusal({"--within", "a,b,c,d,e", "--test", "anova"}), HasSubstr("four"));
  EXPECT_THAT(refusal({"--between", "a,b,c,d", "--test", "anova"}), HasSubstr("three"));
  EXPECT_THAT(refusal({"--id", "a", "--dv", "y", "--within", "a"}), HasSubstr("given twice"));
  EXPECT_THAT(refusal({"--test", "z"}), HasSubstr("describe, anova, t, friedman"));
}

}  // namespace
}  // namespace tandem::analysis
