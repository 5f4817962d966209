#include <gtest/gtest.h>

#include <algorithm>

#include "bench/calibration/coverage.hpp"
#include "bench/calibration/false_positives.hpp"
#include "bench/calibration/on_rows.hpp"

// A quick form of bench/calibration.

namespace tandem::calibration {
namespace {

constexpr int quick_studies = 1'000;

/// Returns the highest share of false positives by the test's own p.
double expect_calibrated(const Scenario& scenario, const char* test) {
  const FalsePositives found = false_positives(scenario, *analysis::test_named(test), quick_studies);
  EXPECT_FALSE(found.reported.empty());
  double unchecked = 0;
  for (const auto& [name, tally] : found.reported) {
    EXPECT_LE(tally.share(), most_false_positives) << test << ", " << name << ", " << name_of(scenario);
    unchecked = std::max(unchecked, found.unchecked.at(name).share());
  }
  return unchecked;
}

TEST(Calibration, NoTestFindsTooMuchInDataOfAnyShape) {
  for (const Shape shape : shapes) {
    for (const char* test : {"anova", "int", "t", "wilcoxon", "friedman"})
      expect_calibrated({{.within = {3}}, 6, shape}, test);
    expect_calibrated({{.between = {3}}, 12, shape}, "kruskal");
  }
}

TEST(Calibration, TheMixedModelDoesNotCountPartnersAsIndependent) {
  expect_calibrated({{.within = {3}, .first_alone = true}, 6, Shape::five_point}, "mixed");
}

TEST(Calibration, TheJackknifeOverrulesAModelThatLacksATermForTeamsInEachCondition) {
  const Design design{.within = {3}};
  for (const char* options : {"--model y~A+(1|team/id)", "--model yes~A+(1|team) --family binomial"}) {
    const FalsePositives found = false_positives({design, 6, Shape::normal}, {.options = options}, quick_studies);
    EXPECT_LE(found.reported.at("A").share(), most_false_positives) << options;
    EXPECT_GT(found.unchecked.at("A").share(), most_false_positives) << options;
  }
}

TEST(Calibration, NormalScoresOverruleTheInteractionsThatAlignedRanksInvent) {
  EXPECT_GT(expect_calibrated({{.within = {3, 2}}, 12, Shape::log_normal, 2}, "art"), most_false_positives);
}

TEST(Calibration, PartnersBeingMoreAlikeTogetherIsNoEffect) {
  EXPECT_GT(expect_calibrated({{.within = {3}, .first_alone = true}, 48, Shape::log_normal}, "friedman"),
            most_false_positives);
}

TEST(Calibration, ASmallGroupThatVariesMoreInventsNoInteraction) {
  const Design design{.between = {2}, .within = {3}, .unequal = true};
  EXPECT_GT(expect_calibrated({design, 24, Shape::log_normal, 2}, "anova"), most_false_positives);
}

TEST(Calibration, IntervalsHoldTheTruthAndTheirOwnEstimates) {
  const auto expect_covered = [](const Design& design, const char* test) {
    const Tallies found = coverage({design, 12, Shape::normal, 1}, *analysis::test_named(test), 400);
    EXPECT_FALSE(found.empty());
    for (const auto& [name, tally] : found) EXPECT_GE(tally.share(), 0.9) << name;
  };
  for (const char* test : {"describe", "anova", "int", "t", "wilcoxon", "alpha"}) expect_covered({.within = {3}}, test);
  for (const char* test : {"t", "wilcoxon", "kruskal"}) expect_covered({.between = {2}}, test);
}

}  // namespace
}  // namespace tandem::calibration
