#include "reports/figures/figures.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "analysis/reading/read_table.hpp"
#include "reports/figures/means_panels.hpp"
#include "tests/reports/shapes.hpp"

namespace tandem::reports {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Variable two_levels(const std::string& id, const std::string& first, const std::string& second, bool between) {
  return {.id = id, .label = id, .between = between, .levels = {{first, first}, {second, second}}};
}

MeasureFindings measure_in(const std::string& csv, std::vector<Variable> factors, const analysis::Test* test) {
  MeasureFindings one{.id = "y", .label = "y", .role = Role::primary, .test = test, .design = {std::move(factors)}};
  one.by_unit.push_back(investigate(*analysis::parse_table(csv),
                                    {.request = {.id = "id", .dv = "y", .test = test}, .design = one.design}));
  return one;
}

MeansChart::Panel only_panel(const MeasureFindings& one) {
  const std::vector<MeansChart::Panel> panels = panels_of(one.design, one.by_unit.front(), "");
  EXPECT_EQ(panels.size(), 1);
  return panels.at(0);
}

/// Three people far apart, who gain 10, 15 and 20: t(2) = 5.2 and p = .035. Their rows are in no order.
MeasureFindings gains(const analysis::Test* test) {
  return measure_in("id,mode,y\n1,b,110\n2,a,300\n3,b,220\n3,a,200\n2,b,315\n1,a,100\n",
                    {two_levels("mode", "a", "b", false)}, test);
}

TEST(Figures, JoinEachUnitsValuesAndNameTheirWithinIntervals) {
  for (const analysis::Test* test : {&analysis::t_test, &analysis::anova_test, &analysis::describe_test}) {
    const Figure figure = means_figure(gains(test)).value();
    const double y100 = place_of(figure.drawing, "100").y;
    const double y200 = place_of(figure.drawing, "200").y;
    const auto value_at = [&](Point at) { return std::round(100 + (100 * (at.y - y100) / (y200 - y100))); };
    std::vector<std::pair<double, double>> joined;
    for (const Line& line : shapes_of<Line>(figure.drawing)) {
      if (line.opacity < 1) joined.emplace_back(value_at(line.points.at(0)), value_at(line.points.at(1)));
    }
    EXPECT_THAT(joined, ElementsAre(FieldsAre(100, 110), FieldsAre(200, 220), FieldsAre(300, 315)));
    EXPECT_THAT(to_string(figure.note), HasSubstr("95% within-participant confidence intervals (Cousineau–Morey)"));

    // Of two levels, it is the interval of their difference over √2: 4.302653 × 5 / √3 / √2.
    const MeansChart::Cell cell = only_panel(gains(test)).series.at(0).cells.at(0);
    EXPECT_NEAR(cell.within.value().high, 200 + 8.782753, 1e-5);
    EXPECT_FALSE(cell.ordinary);
  }
}

TEST(Figures, JoinNothingBetweenGroups) {
  const MeasureFindings one =
      measure_in("id,group,y\n1,a,1\n2,a,3\n3,b,2\n4,b,6\n", {two_levels("group", "a", "b", true)}, &analysis::t_test);
  const MeansChart::Series series = only_panel(one).series.at(0);
  EXPECT_FALSE(series.paired);
  EXPECT_FALSE(series.cells.at(0).within);
  EXPECT_NEAR(series.cells.at(0).ordinary.value().high, 2 + 12.706205, 1e-5);
}

TEST(Figures, LoseABracketThatCorrectionAcrossMeasuresTakesAway) {
  std::vector measures{gains(&analysis::t_test), gains(&analysis::t_test)};
  EXPECT_THAT(only_panel(measures.front()).brackets, ElementsAre(FieldsAre(0, 1)));
  correct_across(measures, Role::primary, analysis::Adjustment::holm);
  EXPECT_THAT(only_panel(measures.front()).brackets, IsEmpty());
}

/// Everyone scores about 10 in mode a. In mode b, each group has its own gain.
MeasureFindings mixed_design(int novice_gain, int expert_gain) {
  std::string csv = "id,skill,mode,y\n";
  for (int id = 0; id < 8; ++id) {
    const bool expert = id < 4;
    csv += fmt::format("{0},{1},a,{2}\n{0},{1},b,{3}\n", id, expert ? "expert" : "novice", 9 + (2 * (id % 2)),
                       9 + (2 * (id / 2 % 2)) + (expert ? expert_gain : novice_gain));
  }
  return measure_in(csv, {two_levels("mode", "a", "b", false), two_levels("skill", "novice", "expert", true)},
                    &analysis::anova_test);
}

TEST(Figures, PlotAnInteractionWithALineForEachGroupAndBracketItsCells) {
  const MeasureFindings one = mixed_design(0, 20);
  const MeansChart::Panel panel = only_panel(one);
  EXPECT_THAT(panel.columns, ElementsAre("a", "b"));
  ASSERT_EQ(panel.series.size(), 2);
  EXPECT_EQ(panel.series[1].label, "expert");
  EXPECT_THAT(panel.series[0].cells.at(1).values, ElementsAre(9, 9, 11, 11));
  EXPECT_THAT(panel.series[1].cells.at(1).values, ElementsAre(29, 29, 31, 31));
  // Experts in a and b, and the two groups in b.
  EXPECT_THAT(panel.brackets, ElementsAre(FieldsAre(1, 3), FieldsAre(2, 3)));
  EXPECT_THAT(to_string(means_figure(one).value().note), HasSubstr("thin ones are ordinary"));
  EXPECT_FALSE(margins_figure(one));
}

TEST(Figures, BracketTheMarginsOfFactorsThatDoNotInteract) {
  const MeasureFindings one = mixed_design(20, 20);
  const Finding& finding = one.by_unit.front();
  EXPECT_THAT(only_panel(one).brackets, IsEmpty());
  EXPECT_THAT(margin_panel(finding, finding.margins.at(0)).brackets, ElementsAre(FieldsAre(0, 1)));
  EXPECT_THAT(margin_panel(finding, finding.margins.at(1)).brackets, IsEmpty());
  EXPECT_TRUE(margins_figure(one));
}

TEST(Figures, DrawTheShortestAndTheLongestLimit) {
  MeasureFindings one = gains(&analysis::t_test);
  one.unit = "s";
  one.limits = {400, 430, 500};
  const Drawing drawing = means_figure(one).value().drawing;
  EXPECT_NEAR(place_of(drawing, "Shortest limit, 400 s").y, place_of(drawing, "400").y, 1e-9);
  EXPECT_NEAR(place_of(drawing, "Longest limit, 500 s").y, place_of(drawing, "500").y, 1e-9);
}

}  // namespace
}  // namespace tandem::reports
