#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "analysis/analyze.hpp"
#include "analysis/reading/read_table.hpp"
#include "analysis/statistics/pairs.hpp"
#include "analysis/table/gather.hpp"
#include "reports/prose/sentences.hpp"
#include "reports/table_report.hpp"
#include "support/files.hpp"

// A made-up test, declared as a file of analysis/tests/ would. It compares the levels' highest values.

namespace tandem::analysis {
namespace {

struct PeakGap {
  double gap = 0;

  ResultRow row() const { return {{"test", "peak_gap"}, {"gap", gap}}; }
  Lead lead() const { return {.size = gap}; }
  static PairMethod method() { return {.name = "Peak contrast", .formula = "A gap is between two peaks."}; }
  PairWords words() const { return {.statistic = "G = " + decimal(gap), .columns = {{"Gap of peaks", decimal(gap)}}}; }
};

struct Peaks {
  std::size_t n = 0;
  double span = 0;

  std::vector<ResultRow> rows(const Overall& overall) const {
    return {{{"test", "peaks"}, {"span", span}, {"p", overall.p}}};
  }
  OverallWords words(const Results&, const Wording& wording) const {
    return {.subject = wording.subject("The test of peaks", n), .statistic = "S = " + decimal(span)};
  }
};

Result<Results> compare_peaks(const Sample& sample, const Request&) {
  const std::vector<LevelValues> levels = by_level(sample);
  std::vector<double> peaks;
  for (const LevelValues& level : levels) peaks.push_back(std::ranges::max(level.values));
  const auto compare = [&](std::size_t a, std::size_t b) {
    const double gap = peaks[a] - peaks[b];
    return Comparison{.a = levels[a].level, .b = levels[b].level, .p = 1 / std::abs(gap), .numbers = PeakGap{gap}};
  };
  const Peaks numbers{.n = sample.units.size(), .span = std::ranges::max(peaks) - std::ranges::min(peaks)};
  return Results{.overall = Overall{.numbers = numbers, .p = 1 / numbers.span},
                 .comparisons = each_pair(levels.size(), compare)};
}

constinit const Test peaks_test{
    .name = "peaks",
    .designs = one_between_factor,
    .run = compare_peaks,
    .method = [](const Usage& usage) { return "the test of peaks" + usage.then("peak contrasts"); },
    .compares_pairs = true,
};

class ToyTest : public testing::Test {
 protected:
  const Table table_ = *parse_table("id,hill,y\n1,a,1\n2,a,10\n3,b,2\n4,b,20\n5,c,3\n6,c,110\n");
  const Request request_{.id = "id", .dv = "y", .between = {"hill"}, .test = &peaks_test};
  const Results results_ = *analyze(*gather(table_, request_), request_);
};

TEST_F(ToyTest, IsRefusedOnADesignThatItDoesNotSuit) {
  EXPECT_STREQ(unsuitable({.within = {"hill"}, .test = &peaks_test}).value().what(),
               "--test peaks takes one --between factor and no other.");
}

TEST_F(ToyTest, HasItsRowsWithAdjustedPairs) {
  const Json rows = results_;
  EXPECT_EQ(rows.at(0).dump(), R"({"test":"peaks","span":100.0,"p":0.01})");
  EXPECT_EQ(rows.at(2).dump(), R"({"test":"peak_gap","a":"a","b":"c","p":0.01,"p_adjusted":0.03,"gap":-100.0})");
}

TEST_F(ToyTest, HasItsSentences) {
  EXPECT_THAT(to_string(reports::sentences(results_, {.measure = "Height", .adjust = Adjustment::holm})),
              testing::StartsWith("The test of peaks of Height (n = 6 participants) was significant, S = 100.00, "
                                  "p = .010. Peak contrasts with Holm’s adjustment found a significant difference in "
                                  "2 of the 3 pairs. a was lower than c, G = −100.00, p = .030."));
}

TEST_F(ToyTest, ReachesEveryPartOfAReport) {
  using testing::HasSubstr;
  const TemporaryFolder folder;
  const auto page = reports::write_table_report({.file = "hills.csv", .unit = "participant"},
                                                std::vector{*prepare(table_, request_, {})}, folder.path());
  EXPECT_THAT(*read_file(page, 10),
              testing::AllOf(HasSubstr("It was higher in c than in a (by 100)"),
                             HasSubstr("y was analysed with the test of peaks, followed where significant by peak "
                                       "contrasts with Holm’s adjustment."),
                             HasSubstr("was significant, S = 100.00"), HasSubstr("Gap of peaks"),
                             HasSubstr("A gap is between two peaks.")));
  EXPECT_THAT(*read_file(folder.path() / "results.json", 10), HasSubstr(R"("span": 100.0)"));
  EXPECT_THAT(*read_file(folder.path() / "reproduce.R", 10),
              HasSubstr(R"(analyse("peaks", dv = "y", id = "id", between = "hill", adjust = "holm"))"));
}

TEST(ListedTests, HaveTheNamesOfTheirLinesAndDefineTheirR) {
  for (std::size_t line = 0; line < listed_tests.size(); ++line) {
    const std::string_view name = listed_tests.at(line).name;
    EXPECT_EQ(*test_named(name), all_tests.at(line));
    EXPECT_THAT(all_tests.at(line)->r.code, testing::HasSubstr(fmt::format("\n{}_test <- function(", name)));
  }
}

}  // namespace
}  // namespace tandem::analysis
