#include <fmt/format.h>
#include <gmock/gmock.h>

#include "reports/figures/likert_chart.hpp"
#include "reports/figures/means_chart.hpp"
#include "reports/figures/value_axis.hpp"
#include "tests/reports/shapes.hpp"

namespace tandem::reports {
namespace {

using testing::ElementsAre;

TEST(Charts, KeepEightLongLabelsTheirKeyAndTheirLimitsApart) {
  MeansChart::Panel panel{.title = "A title that is a good deal longer than any one of the columns below it",
                          .factor = "Way of working",
                          .series_factor = "Where the partner was",
                          .series = {{.label = "With a partner in the same room"}, {.label = "Remote"}}};
  LikertChart likert{.points = {"1 Strongly disagree", "2", "3 Neither agree nor disagree", "4", "5 Strongly agree"}};
  for (std::size_t column = 0; column < 8; ++column) {
    const std::string label =
        fmt::format("Asynchronous_collaboration WithLivePreview WWWWWWWWWWWWWWWWWW 同期 {}", column);
    panel.columns.push_back(label);
    for (MeansChart::Series& series : panel.series) series.cells.push_back({.values = {-1e6, 2e6, 3e6}});
    for (std::size_t other = 0; other < column; ++other) panel.brackets.push_back({2 * other, 2 * column});
    likert.groups.push_back(
        {.title = label + label, .bars = {{label, {1000, 1, 0, 20, 300}}, {label, {0, 0, 0, 0, 1000}}}});
  }
  const MeansChart means{
      .axis = panel.title, .panels = {panel, panel}, .limits = {{3.01e6, "Longest"}, {3e6, "Shortest"}}};
  EXPECT_THAT(misplaced_labels(draw(means)), testing::IsEmpty());
  EXPECT_THAT(misplaced_labels(draw(likert)), testing::IsEmpty());
}

TEST(Labels, WrapAtSpacesOrElseBetweenCharacters) {
  EXPECT_THAT(wrapped("Results worth effort", 90), ElementsAre("Results worth", "effort"));
  EXPECT_THAT(wrapped("NoInstructions", 70), ElementsAre("No", "Instructions"));
  EXPECT_THAT(wrapped("同期と非同期", 40), ElementsAre("同期と", "非同期"));
}

MeansChart chart_of(const std::vector<MeansChart::Cell>& cells) {
  return {.panels = {{.columns = std::vector<std::string>(cells.size(), "x"), .series = {{.cells = cells}}}}};
}

TEST(MeansChart, PutsPointsAndMeansAtTheirValuesAndStacksBracketsThatOverlap) {
  MeansChart chart = chart_of({{.values = {10, 20, 20, 30}}, {}, {.values = {40}}});
  chart.panels.front().brackets = {{0, 2}, {0, 1}, {1, 2}};
  const Drawing drawing = draw(chart);
  const std::vector<Dot> dots = shapes_of<Dot>(drawing);
  ASSERT_EQ(dots.size(), 5);
  EXPECT_NEAR(dots.front().centre.y, place_of(drawing, "10").y, 1e-9);
  EXPECT_NEAR(dots.back().centre.y, place_of(drawing, "40").y, 1e-9);
  const std::vector<Point> square = shapes_of<Polygon>(drawing).at(0).points;
  EXPECT_NEAR((square.at(0).y + square.at(2).y) / 2, place_of(drawing, "20").y, 1e-9);

  std::vector<Label> stars = shapes_of<Label>(drawing);
  std::erase_if(stars, [](const Label& label) { return label.text != "*"; });
  ASSERT_EQ(stars.size(), 3);
  EXPECT_EQ(stars[0].at.y, stars[1].at.y);
  EXPECT_LT(stars[2].at.y, stars[1].at.y - 10);
}

TEST(MeansChart, HasAScaleEvenWhenEveryValueIsEqual) {
  const Drawing drawing = draw(chart_of({{.values = {0, 0}}}));
  EXPECT_NEAR(shapes_of<Dot>(drawing).at(0).centre.y, place_of(drawing, "0").y, 1e-9);
}

TEST(MeansChart, DrawsALimitAtItsValueUnlessThatWouldSquashTheValues) {
  MeansChart chart = chart_of({{.values = {100, 350}}});
  const auto limit_y = [](const Drawing& drawing) {
    const std::vector<Line> lines = shapes_of<Line>(drawing);
    return std::ranges::max(lines, {}, &Line::dash).points.front().y;
  };
  chart.limits = {{600, "Limit"}};
  const Drawing near = draw(chart);
  EXPECT_NEAR(limit_y(near), place_of(near, "600").y, 1e-9);

  chart.limits = {{6000, "Limit"}};
  const Drawing far = draw(chart);
  EXPECT_EQ(limit_y(far), place_of(far, "Limit (off the scale)").y);
  EXPECT_LT(limit_y(far), place_of(far, "350").y);
}

std::vector<std::string> tick_labels(const std::vector<double>& values, const std::vector<double>& marks = {},
                                     std::optional<analysis::Interval> range = {}) {
  const ValueAxis axis = axis_for(values, marks, range);
  std::vector<std::string> labels;
  for (const double tick : axis.ticks()) labels.push_back(axis.label(tick));
  return labels;
}

TEST(ValueAxis, ShowsOnlyWhatTheMeasureCanBe) {
  EXPECT_THAT(tick_labels({3, 4}, {2, 6.5}, analysis::Interval{1, 5}), ElementsAre("1", "2", "3", "4", "5"));
  EXPECT_THAT(tick_labels({0, 2}, {-1.5, 2.5}), ElementsAre("0", "1", "2", "3"));
  EXPECT_THAT(tick_labels({-1, 2}, {-1.5}), ElementsAre("−2", "−1", "0", "1", "2"));
}

TEST(ValueAxis, TellsTinyValuesApart) {
  EXPECT_THAT(tick_labels({1e-7, 5e-7}), ElementsAre("1×10⁻⁷", "2×10⁻⁷", "3×10⁻⁷", "4×10⁻⁷", "5×10⁻⁷"));
}

TEST(LikertChart, CentresTheMiddleAnswerAndSizesSegmentsByShare) {
  const Drawing drawing = draw(LikertChart{.points = {"low", "mid", "high"}, .groups = {{.bars = {{"a", {1, 2, 5}}}}}});
  EXPECT_NEAR(place_of(drawing, "2").x, place_of(drawing, "0%").x, 1e-9);
  const double whole = place_of(drawing, "0%").x - place_of(drawing, "100%").x;
  EXPECT_NEAR(place_of(drawing, "5").x - place_of(drawing, "0%").x, whole * (1 + 2.5) / 8, 1e-9);
}

}  // namespace
}  // namespace tandem::reports
