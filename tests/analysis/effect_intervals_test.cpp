#include "analysis/statistics/effect_intervals.hpp"

#include <cmath>

#include "tests/analysis/examples.hpp"

namespace tandem::analysis {
namespace {

TEST(EffectIntervals, AgreeWithROnTheSleepData) {
  // R: effectsize::cohens_d and hedges_g, and cohens_d(paired = TRUE). The last, times d_av / d_z, is for d_av.
  const auto welch = numbers_in<WelchT>(results_of(&t_test, between(sleep_data()))->comparisons.at(0));
  EXPECT_THAT(welch.cohens_d_ci, spans(-1.7388169, 0.0954504, 1e-6));
  EXPECT_THAT(welch.hedges_g_ci, spans(-1.6651718, 0.0914077, 1e-6));
  const auto paired = numbers_in<PairedT>(results_of(&t_test, within(sleep_data()))->comparisons.at(0));
  EXPECT_THAT(paired.d_z_ci, spans(-2.1180165, -0.4146277, 1e-6));
  EXPECT_THAT(paired.d_av_ci, spans(-1.3721248, -0.2686103, 1e-6));
}

TEST(EffectIntervals, AgreeWithROnPlantGrowth) {
  // R: ncp / (ncp + 30) where pf(F, 2, 27, ncp) is .975, and ncp^2 / (ncp^2 + 27) where pt(sqrt(2 * F), 27, ncp) is
  // .025.
  const Effect group = results_of(&anova_test, between(plant_growth()))->effects.at(0);
  EXPECT_THAT(group.eta2_partial_ci, spans(0.0099040, 0.5018874, 1e-6));
}

TEST(EffectIntervals, StayAccurateForAHugeEffect) {
  // R: uniroot of pf(1e5, 2, 20, ncp) at .975 gives 95897.36.
  EXPECT_NEAR(share_interval(2e5 / (2e5 + 20), 2, 20, 22).value().low, 95897.36 / 95919.36, 1e-9);
}

TEST(EffectIntervals, LeaveRoomForAnEffectWhereNoneWasSeen) {
  // R: qnorm(0.975)^2 / (qnorm(0.975)^2 + 27)
  EXPECT_THAT(share_interval(0, 2, 27, 30), spans(0, 0.1245550297, 1e-8));
}

TEST(EffectIntervals, HoldTheirShareOfVarianceAndRuleSomethingOut) {
  for (const double df1 : {1.0, 1.2, 5.0, 49.0}) {
    for (const double df2 : {1.0, 2.4, 12.0, 1e4}) {
      for (const double share : {0.0, 1e-9, 0.01, 0.13, 0.5, 0.99, 1 - 1e-9}) {
        const auto found = share_interval(share, df1, df2, df1 + df2);
        SCOPED_TRACE(testing::Message{} << share << " on " << df1 << " and " << df2);
        ASSERT_TRUE(found || df2 < 12);
        if (!found) continue;
        EXPECT_LE(found->low, share);
        EXPECT_GT(found->high, share);
        EXPECT_LE(found->high - found->low, 0.95);
      }
    }
  }
}

TEST(EffectIntervals, SurroundAnEffectOfAnySize) {
  for (const double df : {1.0, 7.0, 1e6}) {
    for (const double d : {0.0, 1e-9, -0.5, 30.0, -1e14}) {
      const Interval found = d_interval(d, 1 / std::sqrt(df + 1), df);
      EXPECT_LT(found.low, d) << df;
      EXPECT_GT(found.high, d) << df;
    }
    EXPECT_GE(share_interval(1 - 1e-15, 2, df, df + 2).value().low, 0.999);
  }
}

}  // namespace
}  // namespace tandem::analysis
