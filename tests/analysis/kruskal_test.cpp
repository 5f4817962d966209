#include "tests/analysis/examples.hpp"

namespace tandem::analysis {
namespace {

TEST(Kruskal, AgreesWithROnPlantGrowth) {
  // R: kruskal.test and PMCMRplus::kwAllPairsDunnTest(p.adjust.method = "holm") of weight ~ group;
  // the bounds of ε² as in effect_intervals_test.cpp.
  const Results found = *results_of(&kruskal_test, between(plant_growth()));
  const auto test = numbers_in<Kruskal>(found.overall.value());
  EXPECT_NEAR(test.chi2, 7.988228749, 1e-8);
  EXPECT_NEAR(found.overall->p.value(), 0.01842375573, 1e-10);
  EXPECT_NEAR(test.epsilon2, 0.2754561638, 1e-9);
  EXPECT_THAT(test.epsilon2_ci(), spans(0.01488324, 0.51134488, 1e-7));
  EXPECT_NEAR(numbers_in<Dunn>(found.comparisons.at(2)).z, -2.807015062, 1e-8);
  EXPECT_THAT(found.comparisons.at(2).p_adjusted, near(0.01500087111, 1e-10));
}

TEST(Kruskal, GivesNoIntervalFromOneValueInEachGroup) {
  EXPECT_FALSE(numbers_in<Kruskal>(results_of(&kruskal_test, between({{1}, {2}, {3}}))->overall.value()).epsilon2_ci());
}

}  // namespace
}  // namespace tandem::analysis
