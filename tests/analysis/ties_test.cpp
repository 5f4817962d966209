#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <random>

#include "tests/analysis/examples.hpp"

namespace tandem::analysis {
namespace {

TEST(Ties, AreNotBrokenByTheRoundingOfDifferences) {
  // R: wilcox.test(c(36, 29, 16, 38, 30, 22, 16), c(34, 24, 18, 35, 28, 20, 12), paired = TRUE)
  const Sample sample = within({{3.6, 2.9, 1.6, 3.8, 3, 2.2, 1.6}, {3.4, 2.4, 1.8, 3.5, 2.8, 2, 1.2}});
  const Comparison found = results_of(&wilcoxon_test, sample)->comparisons.at(0);
  EXPECT_EQ(numbers_in<SignedRank>(found).v, 25.5);
  EXPECT_THAT(found.p, near(0.058, 5e-4));
}

TEST(Ties, GiveMeansTheResultsOfTheirWholeSumsHoweverTheyWereSaved) {
  for (const int digits : {12, 15, 17}) {
    std::mt19937 random{static_cast<unsigned>(digits)};
    Columns sums(3);
    Columns means(3);
    for (std::size_t cell = 0; cell < 60; ++cell) {
      double sum = 0;
      double mean = 0;
      for (int item = 0; item < 3; ++item) {
        const auto answer = static_cast<double>(1 + (random() % 7));
        sum += answer;
        mean += answer / 3;
      }
      sums[cell % 3].push_back(sum);
      means[cell % 3].push_back(std::stod(fmt::format("{:.{}g}", mean, digits)));
    }
    for (const analysis::Test* test : {&wilcoxon_test, &friedman_test}) {
      EXPECT_EQ(Json(*results_of(test, within(means))), Json(*results_of(test, within(sums)))) << digits;
    }
    for (const analysis::Test* test : {&wilcoxon_test, &kruskal_test}) {
      EXPECT_EQ(Json(*results_of(test, between(means))), Json(*results_of(test, between(sums)))) << digits;
    }
  }
}

TEST(Ties, LeaveNothingToRankIfValuesDifferOnlyByRounding) {
  EXPECT_FALSE(results_of(&friedman_test, within({{0.3, 0.6}, {0.1 + 0.2, 0.2 + 0.4}})));
  EXPECT_FALSE(results_of(&kruskal_test, between({{0.3, 0.3}, {0.1 + 0.2}})));
}

TEST(Ties, AreNotMadeOfTinyValuesOrOfAClocksMilliseconds) {
  for (const auto& [origin, step] : {std::pair{0.0, 1e-20}, std::pair{1.8e12, 1.0}}) {
    const Sample sample = between({{origin + step, origin + (3 * step)}, {origin + (2 * step), origin + (4 * step)}});
    EXPECT_EQ(numbers_in<MannWhitney>(results_of(&wilcoxon_test, sample)->comparisons.at(0)).u, 1);
  }
}

}  // namespace
}  // namespace tandem::analysis
