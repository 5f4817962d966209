#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <cstdlib>

#include "reports/formats/csv.hpp"
#include "reports/formats/html.hpp"
#include "reports/formats/r_script.hpp"
#include "reports/report_folder.hpp"
#include "support/files.hpp"
#include "tests/support/full_disk.hpp"

namespace tandem::reports {
namespace {

using testing::HasSubstr;
using testing::Not;

std::size_t occurrences(std::string_view text, std::string_view part) {
  std::size_t count = 0;
  for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) ++count;
  return count;
}

Report report_saying(const std::string& text) {
  const Grid grid{.title = text, .header = {text}, .groups = {{.title = text, .rows = {{text}}}}, .note = text};
  const Figure figure{.name = "means",
                      .title = text,
                      .drawing = {.width = 400, .height = 40, .shapes = {Label{.text = text}}},
                      .note = text};
  return {
      .title = text,
      .subtitle = text,
      .sections = {{.title = text,
                    .blocks = {Heading{text}, Paragraph{italic(text)}, Bullets{{text}}, Caution{text}, grid, figure}}}};
}

/// The words of the PDF that a command makes in a folder, with no spaces or line ends.
std::string printed(const std::filesystem::path& folder, const std::string& command, const std::string& pdf) {
  const std::string line = fmt::format("cd '{}' && {} >log && pdftotext -raw {} words", folder.string(), command, pdf);
  // NOLINTNEXTLINE(bugprone-command-processor,concurrency-mt-unsafe): a fixed command, in a test of one thread.
  if (std::system(line.c_str()) != 0) return *read_file(folder / "log", 10);
  std::string words = *read_file(folder / "words", 10);
  std::erase_if(words, [](char character) { return character == ' ' || character == '\n'; });
  return words;
}

TEST(Latex, CompilesAndPrintsAUsersTextAsItWasTyped) {
  const std::string typed = R"([*]\input{x}$a_b^c&#%~<|>"`--)";
  Report report = report_saying(typed);
  report.simulated = true;
  report.sections.front().add(Bullets{{"Zoë\n\n同😀 η²\x01" + std::string(10'000, '\\')}});
  const TemporaryFolder folder;
  write_folder(report, {}, {}, folder.path());
  const std::string words =
      printed(folder.path(), "pdflatex -halt-on-error -interaction=nonstopmode report", "report.pdf");
  EXPECT_GE(occurrences(words, typed), 14) << words;  // Once for each use of it, apart from the figure's label.
  EXPECT_THAT(words, HasSubstr("Zoë[U+540C][U+1F600]"));
}

/// The appendix is given first, and each part has a table and a figure.
Report report_with_appendix() {
  Report report = report_saying("Later");
  report.sections.front().appendix = true;
  std::get<Figure>(report.sections.front().blocks.back()).name = "later";
  report.sections.push_back(report_saying("Sooner").sections.front());
  report.title = report.subtitle = "Study";
  return report;
}

TEST(Latex, PutsTheAppendixLastWithItsOwnNumbersAndStampsEveryPage) {
  Report report = report_with_appendix();
  report.simulated = true;
  const TemporaryFolder folder;
  write_folder(report, {}, {}, folder.path());
  const std::string words =
      printed(folder.path(), "pdflatex -halt-on-error -interaction=nonstopmode report", "report.pdf");
  EXPECT_THAT(words, testing::MatchesRegex("SIMULATEDDATA1Study.*Table1:Sooner.*Figure1:Sooner.*"
                                           "\fSIMULATEDDATA2AppendixLater.*TableA1:Later.*FigureA1:Later.*"));
}

TEST(Html, FoldsTheAppendixAfterTheMainPartWithItsOwnNumbers) {
  EXPECT_THAT(to_html(report_with_appendix()),
              testing::ContainsRegex("<main>.*href=\"#appendix\".*Table 1.</b> Sooner.*Figure 1.</b> Sooner.*</main>.*"
                                     "id=\"appendix\".*href=\"#section-A1\">Later.*<details>.*id=\"section-A1\">Later.*"
                                     "Table A1.</b> Later.*Figure A1.</b> Later.*</details>"));
  EXPECT_THAT(to_html(report_saying("x")), Not(HasSubstr("Appendix")));
}

TEST(Pdf, HoldsAFiguresTextInAnyScript) {
  Report report = report_saying("x");
  std::get<Figure>(report.sections.front().blocks.back()).drawing.add(Label{.at = {200, 20}, .text = "<a>&同期Ж"});
  const TemporaryFolder folder;
  write_folder(report, {}, {}, folder.path());
  EXPECT_THAT(printed(folder.path(), "true", "figures/means.pdf"), HasSubstr("<a>&同期Ж"));
}

TEST(RScript, QuotesAUsersText) {
  const Analysis one{.request = {.id = "id",
                                 .dv = "a\"); stop(\"\\\n",
                                 .within = {"mode"},
                                 .where = {{"day", "1"}, {"day", "2"}},
                                 .test = &analysis::t_test}};
  EXPECT_THAT(r_script(std::vector{&one}, {}, false),
              HasSubstr(R"x(analyse("t", dv = "a\"); stop(\"\\\x0a", id = "id", within = "mode", )x"
                        R"x(rows = keep("day", c("1", "2")), adjust = "holm"))x"));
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
  const std::string html = *read_file(write_folder(report, {}, {}, folder.path()), 1);
  EXPECT_EQ(occurrences(html, "SIMULATED"), 4);  // The screen's banner, the printed pages, the table and the figure.
  EXPECT_THAT(*read_file(folder.path() / "figures/means.svg", 1), HasSubstr("SIMULATED"));
}

TEST(Html, LinksToAFiguresFilesOnlyInTheirFolder) {
  const Report report = report_saying("x");
  const TemporaryFolder folder;
  EXPECT_THAT(*read_file(write_folder(report, {}, {}, folder.path()), 1), HasSubstr(R"(href="figures/means.pdf")"));
  EXPECT_THAT(to_html(report), Not(HasSubstr("figures/")));
}

TEST(ReportFolder, LosesAnEarlierReportsFiguresButNotItsOwnersFiles) {
  Report report = report_saying("x");
  const TemporaryFolder folder;
  write_folder(report, {}, {}, folder.path());
  write_file(folder.path() / "figures/mine.svg", "<svg/>");
  std::get<Figure>(report.sections.front().blocks.back()).name = "other";
  write_folder(report, {}, {}, folder.path());
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator{folder.path() / "figures"})
    names.push_back(entry.path().filename());
  EXPECT_THAT(names, testing::UnorderedElementsAre("mine.svg", "other.svg", "other.pdf"));
}

TEST(ReportFolder, IsLeftAsItWasOnAFullDisk) {
  const TemporaryFolder folder;
  const std::filesystem::path earlier = folder.path() / "earlier";
  const std::string page = *read_file(write_folder(report_saying("x"), {}, {}, earlier), 1);
  const auto files = [&] {
    return std::set<std::filesystem::path>(std::filesystem::recursive_directory_iterator{folder.path()}, {});
  };
  const auto before = files();
  for (const std::filesystem::path& out : {earlier, folder.path() / "new"}) {
    const FullDisk full{100'000};
    EXPECT_THAT([&] { write_folder(report_saying("y"), {}, {}, out, {}, {{"last", std::string(200'000, ' ')}}); },
                testing::ThrowsMessage<Failure>(HasSubstr((out / "last: cannot write it").string())));
  }
  EXPECT_EQ(files(), before);
  EXPECT_EQ(*read_file(earlier / "report.html", 1), page);
}

TEST(ReportFolder, KeepsARealReportFromASimulatedOne) {
  Report report = report_saying("x");
  const TemporaryFolder folder;
  const std::filesystem::path page = write_folder(report, {}, {}, folder.path());
  report.simulated = true;
  EXPECT_THAT([&] { write_folder(report, {}, {}, folder.path()); },
              testing::ThrowsMessage<Refusal>(HasSubstr("real data")));
  EXPECT_THAT(*read_file(page, 1), Not(HasSubstr("SIMULATED")));
  EXPECT_TRUE(std::filesystem::exists(folder.path() / "figures/means.svg"));
}

}  // namespace
}  // namespace tandem::reports
