#include "analysis/effect_intervals.hpp"

#include <cmath>

#include "tests/analysis/examples.hpp"

namespace tandem::analysis {
namespace {

TEST(EffectIntervals, AgreeWithROnTheSleepData) {
  // R: effectsize::cohens_d and hedges_g, and cohens_d(paired = TRUE). The last, times d_av / d_z, is for d_av.
  const auto welch = std::get<WelchT>(results_of(analysis::Test::t, between(sleep_data()))->comparisons.at(0).test);
  EXPECT_THAT(welch.cohens_d_ci, spans(-1.7388169, 0.0954504, 1e-6));
  EXPECT_THAT(welch.hedges_g_ci, spans(-1.6651718, 0.0914077, 1e-6));
  const auto paired = std::get<PairedT>(results_of(analysis::Test::t, within(sleep_data()))->comparisons.at(0).test);
  EXPECT_THAT(paired.d_z_ci, spans(-2.1180165, -0.4146277, 1e-6));
  EXPECT_THAT(paired.d_av_ci, spans(-1.3721248, -0.2686103, 1e-6));
}

TEST(EffectIntervals, AgreeWithROnPlantGrowth) {
  // R: effectsize::eta_squared(lm(weight ~ group, PlantGrowth), alternative = "two.sided")
  const Effect group = results_of(analysis::Test::anova, between(plant_growth()))->effects.at(0);
  EXPECT_THAT(group.eta2_partial_ci, spans(0.0109923, 0.4901749, 1e-6));
}

TEST(EffectIntervals, StayAccurateForAHugeEffect) {
  // R: uniroot of pf(1e5, 2, 20, ncp) at .975 and .025 gives 95897.36 and 341710.24.
  EXPECT_THAT(eta2_interval(2e5 / (2e5 + 20), 2, 20), spans(95897.36 / 95917.36, 341710.24 / 341730.24, 1e-9));
}

TEST(EffectIntervals, SurroundAnEffectOfAnySize) {
  for (const double df : {1.0, 7.0, 1e6}) {
    for (const double d : {0.0, 1e-9, -0.5, 30.0, -1e14}) {
      const Interval found = d_interval(d, 1 / std::sqrt(df + 1), df);
      EXPECT_LT(found.low, d) << df;
      EXPECT_GT(found.high, d) << df;
    }
    EXPECT_THAT(eta2_interval(0, 2, df), spans(0, 0, 0));
    EXPECT_GE(eta2_interval(1 - 1e-15, 2, df).value().low, 0.999);
  }
}

}  // namespace
}  // namespace tandem::analysis
