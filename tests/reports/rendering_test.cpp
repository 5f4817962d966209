#include <gmock/gmock.h>

#include <algorithm>

#include "reports/csv.hpp"
#include "reports/html.hpp"
#include "reports/likert_chart.hpp"
#include "reports/means_chart.hpp"
#include "support/files.hpp"

namespace tandem::reports {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

template <typename Kind>
std::vector<Kind> shapes_of(const Drawing& drawing) {
  std::vector<Kind> shapes;
  for (const Shape& shape : drawing.shapes) {
    if (const auto* one = std::get_if<Kind>(&shape)) shapes.push_back(*one);
  }
  return shapes;
}

Point place_of(const Drawing& drawing, const std::string& text) {
  std::vector<Label> labels = shapes_of<Label>(drawing);
  std::erase_if(labels, [&](const Label& label) { return label.text != text; });
  return labels.at(0).at;
}

std::size_t occurrences(std::string_view text, std::string_view part) {
  std::size_t count = 0;
  for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) ++count;
  return count;
}

Report report_saying(const std::string& text) {
  const Grid grid{.title = text, .header = {text}, .groups = {{.title = text, .rows = {{text}}}}, .note = text};
  const Figure figure{.name = "means", .title = text, .drawing = {.shapes = {Label{.text = text}}}, .note = text};
  return {
      .title = text,
      .subtitle = text,
      .sections = {{.title = text, .blocks = {Heading{text}, Paragraph{italic(text)}, Caution{text}, grid, figure}}}};
}

TEST(Csv, QuotesWhatItMustAndDisarmsFormulasButNotNumbers) {
  const std::vector<std::string> cells{"plain", "", "a,\"b\"\n", "=1+1", "-2.5", "-2+3", "@x", "\t=1"};
  EXPECT_EQ(csv_line(cells), "plain,,\"a,\"\"b\"\"\n\",'=1+1,-2.5,'-2+3,'@x,\"'\t=1\"\r\n");
}

TEST(Html, KeepsAUsersTextAsTextEverywhere) {
  const std::string html = to_html(report_saying("<script>{0}&"));
  EXPECT_THAT(html, Not(HasSubstr("<script>")));
  EXPECT_THAT(html, HasSubstr("<i>&lt;script&gt;{0}&amp;</i>"));
}

TEST(Html, StampsThePageAndEachTableAndFigureOnlyIfSimulated) {
  Report report = report_saying("x");
  EXPECT_THAT(to_html(report), Not(HasSubstr("SIMULATED")));

  report.simulated = true;
  const TemporaryFolder folder;
  const std::string html = *read_file(write_html(report, folder.path()), 1);
  EXPECT_EQ(occurrences(html, "SIMULATED"), 4);  // The screen's banner, the printed pages, the table and the figure.
  EXPECT_THAT(*read_file(folder.path() / "figures/means.svg", 1), HasSubstr("SIMULATED"));
}

TEST(Labels, WrapAtSpacesOrElseBetweenCharacters) {
  EXPECT_THAT(wrapped("Results worth effort", 90), ElementsAre("Results worth", "effort"));
  EXPECT_THAT(wrapped("同期と非同期", 40), ElementsAre("同期と", "非同期"));
}

TEST(MeansChart, PutsPointsAndMeansAtTheirValuesAndStacksBracketsThatOverlap) {
  const Drawing drawing = draw(MeansChart{.panels = {{.columns = {{"a", {10, 20, 20, 30}}, {"b", {}}, {"c", {40}}},
                                                      .brackets = {{0, 2, 0.3}, {0, 1, 0.1}, {1, 2, 0.2}}}}});
  const std::vector<Dot> dots = shapes_of<Dot>(drawing);
  ASSERT_EQ(dots.size(), 5);
  EXPECT_NEAR(dots.front().centre.y, place_of(drawing, "10").y, 1e-9);
  EXPECT_NEAR(dots.back().centre.y, place_of(drawing, "40").y, 1e-9);
  const Box mean = shapes_of<Box>(drawing).at(0);
  EXPECT_NEAR(mean.corner.y + (mean.height / 2), place_of(drawing, "20").y, 1e-9);
  EXPECT_EQ(place_of(drawing, "p = .100").y, place_of(drawing, "p = .200").y);
  EXPECT_LT(place_of(drawing, "p = .300").y, place_of(drawing, "p = .100").y - line_height);
}

TEST(MeansChart, HasAScaleEvenWhenEveryValueIsEqual) {
  const Drawing drawing = draw(MeansChart{.panels = {{.columns = {{"a", {0, 0}}}}}});
  EXPECT_NEAR(shapes_of<Dot>(drawing).at(0).centre.y, place_of(drawing, "0.0").y, 1e-9);
}

TEST(LikertChart, CentresTheMiddleAnswerAndSizesSegmentsByShare) {
  const Drawing drawing = draw(LikertChart{.points = {"low", "mid", "high"}, .groups = {{.bars = {{"a", {1, 2, 5}}}}}});
  EXPECT_NEAR(place_of(drawing, "2").x, place_of(drawing, "0%").x, 1e-9);
  const double whole = place_of(drawing, "0%").x - place_of(drawing, "100%").x;
  EXPECT_NEAR(place_of(drawing, "5").x - place_of(drawing, "0%").x, whole * (1 + 2.5) / 8, 1e-9);
}

}  // namespace
}  // namespace tandem::reports
