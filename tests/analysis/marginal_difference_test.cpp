#include "analysis/statistics/marginal_difference.hpp"

#include <gmock/gmock.h>

#include "analysis/numerics/distributions.hpp"
#include "support/random.hpp"

namespace tandem::analysis {
namespace {

Sample two_modes_in_two_groups() {
  return {.within = {{"mode", {"async", "sync"}}}, .between = {{"talk", {"quiet", "chat"}}}};
}

TEST(MarginalDifference, CountsUnequalGroupsEqually) {
  Sample sample = two_modes_in_two_groups();
  sample.units = {{.values = {11, 10}},
                  {.values = {23, 20}},
                  {.values = {0, 7}, .group = 1},
                  {.values = {1, 9}, .group = 1},
                  {.values = {2, 11}, .group = 1}};
  // The differences are 1, 3 and −7, −8, −9, so MSE = 4/3. R: qt(.975, 3) = 3.182446.
  const MarginalDifference mode = marginal_difference(sample, "mode").value();
  EXPECT_DOUBLE_EQ(mode.size, -3);
  EXPECT_NEAR(mode.ci.high, -3 + (3.182446 * std::sqrt(4.0 / 3 * (0.125 + (0.25 / 3)))), 1e-6);
  // The means are 10.5, 21.5 and 3.5, 5, 6.5, so MSE = 65/3.
  const MarginalDifference talk = marginal_difference(sample, "talk").value();
  EXPECT_DOUBLE_EQ(talk.size, 11);
  EXPECT_NEAR(talk.ci.low, 11 - (3.182446 * std::sqrt(65.0 / 3 * (0.5 + (1.0 / 3)))), 1e-5);
  sample.units.resize(2);
  EXPECT_FALSE(marginal_difference(sample, "mode"));
}

TEST(MarginalDifference, CoversNineteenTimesInTwentyBesideAnInteraction) {
  constexpr int studies = 4000;
  Random random{1};
  const auto normal = [&] { return normal_quantile(random.between(1e-12, 1 - 1e-12)); };
  double covered = 0;
  for (int study = 0; study < studies; ++study) {
    Sample sample = two_modes_in_two_groups();
    for (std::size_t unit = 0; unit < 12; ++unit) {
      const bool chat = unit < 3;
      sample.units.push_back({.values = {normal() + (chat ? 5 : -3), normal()}, .group = chat ? 1U : 0U});
    }
    const Interval ci = marginal_difference(sample, "mode").value().ci;
    if (ci.low <= 1 && 1 <= ci.high) ++covered;
  }
  EXPECT_NEAR(covered / studies, 0.95, 0.012);
}

}  // namespace
}  // namespace tandem::analysis
