#include "analysis/shaping/prepare.hpp"

#include <gmock/gmock.h>

#include "analysis/analyze.hpp"
#include "analysis/reading/read_table.hpp"
#include "analysis/table/gather.hpp"

namespace tandem::analysis {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

Request y_by_mode() { return {.id = "id", .dv = "y", .within = {"mode"}}; }

Prepared prepared_from(std::string_view text, const Request& request, const Shaping& shaping = {}) {
  return *prepare(*parse_table(text, {.columns = columns_needed(request, shaping)}), request, shaping);
}

Sample sample_from(std::string_view text, const Request& request, const Shaping& shaping = {}) {
  const Prepared prepared = prepared_from(text, request, shaping);
  return *gather(prepared.observations, prepared.request);
}

std::string why_not(std::string_view text, const Request& request, const Shaping& shaping = {}) {
  try {
    sample_from(text, request, shaping);
    return "accepted";
  } catch (const Refusal& refusal) {
    return refusal.what();
  }
}

std::vector<double> column_y(std::string_view text, const Shaping& shaping = {}) {
  return by_level(sample_from(text, {.dv = "y"}, shaping)).front().values;
}

TEST(Prepare, MakesWideColumnsTheLevelsOfAFactorInTheOrderGiven) {
  const Sample sample =
      sample_from("a,b,condition\n1,2,x\n3,,x\n5,6,z\n", {.between = {"condition"}, .test = &anova_test},
                  {.wide = *parse_wide({"b", "a=First"})});
  EXPECT_EQ(sample.within[0].name, "condition_");
  EXPECT_THAT(sample.within[0].levels, ElementsAre("b", "First"));
  EXPECT_THAT(sample.units[1].values, ElementsAre(6, 5));
  EXPECT_EQ(sample.units[1].group, 1);
  EXPECT_THAT(sample.dropped, ElementsAre("3"));
}

TEST(Prepare, MapsWideColumnsOntoTwoFactors) {
  const Sample sample =
      sample_from("a,b,c,d,id\n1,2,3,4,P1\n", {.id = "id", .within = {"drink", "mood"}, .test = &anova_test},
                  {.wide = *parse_wide({"a=tea:up", "b=milk:up", "c=tea:down", "d=milk:down"})});
  EXPECT_EQ(sample.within[1].name, "mood");
  EXPECT_THAT(sample.within[0].levels, ElementsAre("tea", "milk"));
  EXPECT_THAT(sample.units[0].values, ElementsAre(1, 3, 2, 4));
}

TEST(Prepare, AveragesRepeatsOnlyWhenAsked) {
  const char* text = "id,mode,y\nP1,a,1\nP1,b,5\nP1,a,2\nP1,b,NA\nP2,a,1\nP2,b,\n";
  const Sample sample = sample_from(text, y_by_mode(), {.aggregate = Aggregate::mean});
  EXPECT_THAT(sample.units[0].values, ElementsAre(1.5, 5));
  EXPECT_THAT(sample.dropped, ElementsAre("P2"));
  EXPECT_THAT(why_not(text, y_by_mode()), AllOf(HasSubstr("P1"), HasSubstr("line 4"), HasSubstr("--aggregate mean")));
}

TEST(Prepare, ExcludesParticipantsWithoutReadingTheirValuesOrReorderingLevels) {
  const char* text = "id,mode,y\nP1,b,left\nP1,a,1\nP2,a,2\nP2,b,3\n";
  const Sample sample = sample_from(text, y_by_mode(), {.excluded = {"P1"}});
  ASSERT_EQ(sample.units.size(), 1);
  EXPECT_THAT(sample.units[0].values, ElementsAre(3, 2));
  EXPECT_TRUE(sample.dropped.empty());
  EXPECT_THAT(prepared_from(text, y_by_mode(), {.excluded = {"P1", "P9"}}).notes,
              testing::Contains(HasSubstr(R"(No row has "P9" in "id")")));
}

TEST(Prepare, FiltersByAWholeValueOrElseByAList) {
  const auto kept = [](const std::string& value) {
    return by_level(sample_from("g;y\na;1\nb;2\na, c;3\nc;4\n;5", {.dv = "y", .where = {{"g", value}}})).front().values;
  };
  EXPECT_THAT(kept("a, c"), ElementsAre(3));
  EXPECT_THAT(kept("B,a"), ElementsAre(1, 2));
  EXPECT_THAT(kept(""), ElementsAre(5));
}

TEST(Prepare, JoinsLevelsThatDifferOnlyInTypingAndSaysSo) {
  const char* text = "id,mode,y\nP1,None,1\nP1,Tür zu,2\np1 ,x,0\nP2,none,3\nP2,TU\u0308R\u00A0 ZU,4\nP2,x,0\n";
  const Sample sample = sample_from(text, y_by_mode());
  EXPECT_THAT(sample.within[0].levels, ElementsAre("None", "Tür zu", "x"));
  EXPECT_THAT(sample.units[1].values, ElementsAre(3, 4, 0));
  EXPECT_THAT(prepared_from(text, y_by_mode()).notes,
              ElementsAre(HasSubstr(R"(line 5: Read "none" in "mode" as "None")"), HasSubstr(R"("p1" in "id")")));
}

TEST(Prepare, RecodesFromTheOriginalValues) {
  const Sample sample = sample_from("g,y\n1,1\n2,2\n3,3\n", {.dv = "y", .within = {"g"}},
                                    {.recodes = {*parse_recode("g=1,3:2"), *parse_recode("g=2:1")}});
  EXPECT_THAT(sample.between[0].levels, ElementsAre("2", "1"));
  EXPECT_THAT(by_level(sample)[0].values, ElementsAre(1, 3));
}

TEST(Prepare, ScoresAScaleWithReversedItems) {
  const Shaping scale{.items = {"a", "b"}, .reversed = {"b"}, .range = *parse_range("1:5"), .percent = true};
  EXPECT_THAT(column_y("a,b\n5,1\n2,3\n1,\n", scale), ElementsAre(100, 37.5));
  EXPECT_THAT(why_not("a,b\n5,1\n2,9\n", {}, scale), AllOf(HasSubstr("line 3"), HasSubstr("outside --range")));
}

TEST(Prepare, ReadsNumbersAsEachCountryWritesThem) {
  for (const char* text :
       {"g;y\na;1234,5\na;-2000\n", "g;y\na;1.234,5\na;-2.000\n", "g;y\na;1234.5\na;−2e3\n",
        "g,y\na,\"1,234.5\"\na,\"-2,000\"\n", "g\ty\na\t1\u202F234,5\na\t-2 000\n", "g;y\na;1'234.5\na;-2'000\n"}) {
    EXPECT_THAT(column_y(text), ElementsAre(1234.5, -2000)) << text;
  }
  EXPECT_THAT(column_y("g;y\na;1,234\n"), ElementsAre(1.234));
  EXPECT_THAT(column_y("g,y\na,1.234\n"), ElementsAre(1.234));
  EXPECT_THAT(column_y("g;y\na;1.234\na;0.125\n"), ElementsAre(1.234, 0.125));
}

TEST(Prepare, AsksForTheDecimalMarkWhereANumberCouldBeEitherOfTwo) {
  for (const char* text : {"g;y\na;987\na;1.234\n", "g,y\na,987\na,\"1,234\"\n", "g;y\na;2,5\na;1.234\n"}) {
    EXPECT_THAT(why_not(text, {.dv = "y"}), AllOf(HasSubstr("line 3"), HasSubstr("--decimal"))) << text;
  }
  EXPECT_THAT(column_y("g;y\na;1.234\n", {.decimal_mark = DecimalMark::comma}), ElementsAre(1234));
  EXPECT_THAT(column_y("g;y\na;1.234\n", {.decimal_mark = DecimalMark::point}), ElementsAre(1.234));
  EXPECT_THAT(why_not("g;y\na;1,5\na;2.5\n", {.dv = "y"}), AllOf(HasSubstr("line 3"), HasSubstr("line 2")));
}

TEST(Prepare, TakesOnlyTheGivenCodesForMissingValues) {
  const char* text = "g,y\na,1\na,n/a\na,-99.0\n";
  EXPECT_THAT(column_y(text, {.missing = {"n/a", "-99"}}), ElementsAre(1));
  EXPECT_THAT(why_not(text, {.dv = "y"}), AllOf(HasSubstr(R"(line 3: "n/a" in "y")"), HasSubstr("--missing")));
  for (const std::string cell : {"1,23,4", "12 3", "1.2.3", "%5", "(2)", "-"}) {
    EXPECT_THAT(why_not("g;y\na;" + cell, {.dv = "y"}), HasSubstr("not a number")) << cell;
  }
}

TEST(Prepare, DoesNotTakeARowOfTotalsForAParticipant) {
  const char* text = "id,y\nP1,1\nP2,2\nTotal,3\n";
  EXPECT_THAT(why_not(text, {.dv = "y"}), AllOf(HasSubstr("line 4"), HasSubstr("totals")));
  EXPECT_EQ(why_not(text, {.id = "id", .dv = "y"}, {.excluded = {"Total"}}), "accepted");
  EXPECT_THAT(column_y("skill,y\naverage,1\naverage,2\n"), ElementsAre(1, 2));
}

TEST(Prepare, RefusesAHeaderWithNoRows) { EXPECT_THAT(why_not("id,y\n", {.dv = "y"}), HasSubstr("no participant")); }

TEST(Prepare, LetsALoneValueBeDescribed) {
  const Prepared prepared = prepared_from("y\n2\n", {.dv = "y"});
  EXPECT_EQ(analyze(*gather(prepared.observations, prepared.request), prepared.request)->descriptives.at(0).mean, 2);
}

TEST(Prepare, CountsTheSelectedRowsByValue) {
  const Counts counts =
      *count_values(*parse_table("g,y\na,Yes\na,No\nb,Maybe\na,yes\n"), {.dv = "y", .where = {{"g", "a"}}}, {});
  EXPECT_THAT(counts.values, ElementsAre(testing::FieldsAre("Yes", 2), testing::FieldsAre("No", 1)));
}

TEST(Prepare, RefusesOptionsThatNoTableCouldSuit) {
  const auto fault = [](const Request& request, const Shaping& shaping) {
    return std::string{unsuitable(request, shaping).value_or(Refusal{"accepted"}).what()};
  };
  EXPECT_THAT(fault({}, {}), HasSubstr("--dv"));
  EXPECT_THAT(fault({.dv = "y", .within = {"g"}, .test = &t_test}, {}), HasSubstr("needs --id"));
  EXPECT_THAT(fault({.dv = "y"}, {.excluded = {"P1"}}), HasSubstr("needs --id"));
  EXPECT_THAT(fault({.dv = "y"}, {.reversed = {"y"}}), HasSubstr("--range"));
  EXPECT_THAT(fault({.dv = "y"}, {.reversed = {"z"}, .range = *parse_range("1:5")}), HasSubstr(R"("z")"));
  EXPECT_FALSE(parse_wide({"a=x:y", "b=x"}));
  EXPECT_FALSE(parse_wide({"a", "a=x"}));
  EXPECT_FALSE(parse_range("5:1"));
  EXPECT_FALSE(parse_recode("g=1"));
}

}  // namespace
}  // namespace tandem::analysis
