#include "tests/analysis/examples.hpp"

namespace tandem::analysis {
namespace {

TEST(AlignedRanks, AgreeWithARToolOnThePeatPots) {
  // Higgins, Blair and Tashtoush (1990), table 5: three trays at each of four moistures, with four fertilisers in each.
  // The expected values are those that the README of R's ARTool prints for Higgins1990Table5.
  const Columns trays{{3.3, 4.3, 4.5, 5.8},   {4.0, 4.1, 6.5, 7.3},   {1.9, 3.8, 4.4, 5.1},    {5.0, 7.9, 10.7, 13.5},
                      {5.9, 8.5, 10.3, 13.9}, {6.9, 7.0, 10.9, 15.2}, {6.5, 10.7, 12.2, 15.7}, {8.2, 8.9, 13.4, 14.9},
                      {5.2, 8.6, 11.1, 15.6}, {6.8, 9.0, 10.3, 12.5}, {6.4, 6.0, 10.7, 12.5},  {4.0, 3.8, 9.4, 10.2}};
  for (const double offset : {0.0, 1e6}) {
    Sample pots{.within = {factor_of("fertiliser", 4)}, .between = {factor_of("moisture", 4)}};
    for (const auto& tray : trays) {
      pots.units.push_back({.values = tray, .group = pots.units.size() / 3});
      for (double& value : pots.units.back().values) value += offset;
    }
    const std::vector<Effect> found = results_of(&art_test, pots)->effects;
    EXPECT_THAT(found.at(0).f, near(23.833, 5e-4));
    EXPECT_THAT(found.at(1).f, near(122.402, 5e-4));
    EXPECT_THAT(found.at(2).f, near(5.118, 5e-4));
    EXPECT_THAT(found.at(2).p, near(0.00064665, 5e-9));
  }
}

TEST(AlignedRanks, AreRefusedIfOneValueIsMoreThanHalfOfAll) {
  EXPECT_TRUE(results_of(&art_test, between({{2, 2, 1}, {2, 3, 4}})));
  EXPECT_THAT(results_of(&art_test, between({{2, 2, 1}, {2, 2, 4}})).refusal().what(),
              testing::AllOf(testing::HasSubstr("4 of the 6 values are 2"), testing::HasSubstr("--test int")));
}

TEST(AlignedRanks, AreCheckedByTheAnovaOfNormalScores) {
  const Sample sample = within(bushtucker());
  const Effect scores = results_of(&int_test, sample)->effects.at(0);
  EXPECT_EQ(results_of(&art_test, sample)->effects.at(0).check.value().p, scores.sphericity.value().p_gg);
}

}  // namespace
}  // namespace tandem::analysis
