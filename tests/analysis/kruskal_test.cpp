#include "tests/analysis/examples.hpp"

namespace tandem::analysis {
namespace {

TEST(Kruskal, AgreesWithROnPlantGrowth) {
  // R: kruskal.test and PMCMRplus::kwAllPairsDunnTest(p.adjust.method = "holm") of weight ~ group;
  // uniroot of pchisq(χ², 2, ncp) at .975 and .025, over 29.
  const Results found = *results_of(analysis::Test::kruskal, between(plant_growth()));
  const Kruskal test = found.kruskal.value();
  EXPECT_NEAR(test.chi2, 7.988228749, 1e-8);
  EXPECT_NEAR(test.p, 0.01842375573, 1e-10);
  EXPECT_NEAR(test.epsilon2, 0.2754561638, 1e-9);
  EXPECT_THAT(test.epsilon2_ci, spans(0.00591301, 0.74491785, 1e-7));
  EXPECT_NEAR(std::get<Dunn>(found.comparisons.at(2).test).z, -2.807015062, 1e-8);
  EXPECT_THAT(found.comparisons.at(2).p_adjusted, near(0.01500087111, 1e-10));
}

TEST(Kruskal, LearnsNothingOfTheEffectsSizeFromOneValueInEachGroup) {
  EXPECT_THAT(results_of(analysis::Test::kruskal, between({{1}, {2}, {3}}))->kruskal.value().epsilon2_ci,
              spans(0, 1, 0));
}

}  // namespace
}  // namespace tandem::analysis
