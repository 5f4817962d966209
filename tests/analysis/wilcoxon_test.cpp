#include "tests/analysis/examples.hpp"

namespace tandem::analysis {
namespace {

Comparison wilcoxon_of(const Sample& sample) { return results_of(&wilcoxon_test, sample)->comparisons.at(0); }

TEST(SignedRank, IsExactWithoutTies) {
  // R: the depression scores of example(wilcox.test), paired; effectsize::rank_biserial(x - y);
  // 2 * prop.test(40 / 45 * n, n, correct = FALSE)$conf.int - 1, with n = 135 / 19
  const Comparison found = wilcoxon_of(within({{1.83, 0.50, 1.62, 2.48, 1.68, 1.88, 1.55, 3.06, 1.30},
                                               {0.878, 0.647, 0.598, 2.05, 1.06, 1.29, 1.06, 3.14, 1.29}}));
  const auto test = numbers_in<SignedRank>(found);
  EXPECT_EQ(test.v, 40);
  EXPECT_THAT(found.p, near(0.0390625, 1e-12));
  EXPECT_THAT(test.rank_biserial, near(0.7777777778, 1e-9));
  EXPECT_THAT(test.rank_biserial_ci, spans(0.04317450504, 0.9665005009, 1e-9));
  EXPECT_GT(found.numbers.lead().size, 0);
}

TEST(SignedRank, IsApproximateWithAZeroDifference) {
  // R: with(sleep, wilcox.test(extra[group == 1], extra[group == 2], paired = TRUE))
  const Comparison found = wilcoxon_of(within(sleep_data()));
  EXPECT_THAT(found.p, near(0.009090698016, 1e-11));
  EXPECT_EQ(numbers_in<SignedRank>(found).n, 10);
  EXPECT_LT(found.numbers.lead().size, 0);
}

TEST(MannWhitney, IsExactWithoutTies) {
  // R: the permeabilities of example(wilcox.test); effectsize::rank_biserial(x, y); likewise, n = 150 / 16
  const Comparison found = wilcoxon_of(
      between({{0.80, 0.83, 1.89, 1.04, 1.45, 1.38, 1.91, 1.64, 0.73, 1.46}, {1.15, 0.88, 0.90, 0.74, 1.21}}));
  const auto test = numbers_in<MannWhitney>(found);
  EXPECT_EQ(test.u, 35);
  EXPECT_THAT(found.p, near(0.2544122544, 1e-10));
  EXPECT_THAT(test.rank_biserial_ci, spans(-0.2238740459, 0.7913482916, 1e-9));
}

TEST(MannWhitney, IsApproximateWithTies) {
  // R: wilcox.test(extra ~ group, sleep)
  const Comparison found = wilcoxon_of(between(sleep_data()));
  EXPECT_EQ(numbers_in<MannWhitney>(found).u, 25.5);
  EXPECT_THAT(found.p, near(0.06932757543, 1e-10));
}

TEST(Wilcoxon, IsUndefinedForTwoLevelsThatNeverDiffer) {
  EXPECT_FALSE(wilcoxon_of(within({{1, 2, 3}, {1, 2, 3}, {5, 1, 9}})).p);
  EXPECT_FALSE(wilcoxon_of(between({{2, 2}, {2, 2, 2}, {5, 1}})).p);
}

}  // namespace
}  // namespace tandem::analysis
