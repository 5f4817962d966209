#include "tests/analysis/examples.hpp"

namespace tandem::analysis {
namespace {

TEST(CronbachAlpha, AgreesWithROnShroutAndFleisssJudges) {
  // Shrout and Fleiss (1979), table 2, whose ICC(3, 4) is .91. R: psych::alpha, with its Feldt interval.
  const Sample judges = within({{9, 6, 8, 7, 10, 6}, {2, 1, 4, 1, 5, 2}, {5, 3, 6, 2, 6, 4}, {8, 2, 8, 6, 9, 7}});
  const auto found = numbers_in<Reliability>(results_of(&alpha_test, judges)->overall.value());
  EXPECT_NEAR(found.alpha, 0.9093155424, 1e-9);
  EXPECT_THAT(std::optional{found.ci}, spans(0.6756747138, 0.9858916782, 1e-9));
}

TEST(CronbachAlpha, IsRefusedWhenEveryTotalIsTheSame) {
  EXPECT_THAT(results_of(&alpha_test, within({{0.1, 0.2, 0.7}, {0.9, 0.8, 0.3}})).refusal().what(),
              testing::HasSubstr("total of \"score\""));
}

}  // namespace
}  // namespace tandem::analysis
