#include "analysis/analyze.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "analysis/statistics/adjust.hpp"
#include "analysis/tests/describe.hpp"
#include "tests/analysis/examples.hpp"

namespace tandem::analysis {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(Describe, AgreesWithROnMtcars) {
  // R: summary(mtcars$mpg); sd(mtcars$mpg); t.test(mtcars$mpg); shapiro.test(mtcars$mpg)
  const Descriptives mpg = describe(
      {.values = {21.0, 21.0, 22.8, 21.4, 18.7, 18.1, 14.3, 24.4, 22.8, 19.2, 17.8, 16.4, 17.3, 15.2, 10.4, 10.4,
                  14.7, 32.4, 30.4, 33.9, 21.5, 15.5, 15.2, 13.3, 19.2, 27.3, 26.0, 30.4, 15.8, 19.7, 15.0, 21.4}});
  EXPECT_NEAR(mpg.mean, 20.090625, 1e-9);
  EXPECT_THAT(mpg.sd, near(6.026948, 1e-6));
  EXPECT_NEAR(mpg.q1, 15.425, 1e-9);
  EXPECT_NEAR(mpg.median, 19.2, 1e-9);
  EXPECT_NEAR(mpg.ci.value().low, 17.91768, 1e-5);
  EXPECT_NEAR(mpg.shapiro.value().w, 0.94756, 1e-5);
  EXPECT_NEAR(mpg.shapiro.value().p, 0.1229, 1e-4);
}

TEST(Describe, FindsShapiroAndWilksElevenWeightsNotNormal) {
  // R: shapiro.test on the men's weights of Shapiro and Wilk (1965).
  const Normality found = describe({.values = {148, 154, 158, 160, 161, 162, 166, 170, 182, 195, 236}}).shapiro.value();
  EXPECT_NEAR(found.w, 0.78881, 1e-5);
  EXPECT_NEAR(found.p, 0.006704, 1e-6);
}

TEST(Describe, LeavesUndefinedWhatOneValueCannotGive) {
  const Descriptives one = describe({.values = {4}});
  EXPECT_EQ(one.q3, 4);
  EXPECT_FALSE(one.sd || one.ci || one.shapiro);
}

TEST(PairedT, AgreesWithROnTheSleepData) {
  // R: with(sleep, t.test(extra[group == 1], extra[group == 2], paired = TRUE))
  const Comparison found = results_of(&t_test, within(sleep_data()))->comparisons.at(0);
  EXPECT_THAT(found.t, near(-4.06212768338204, 1e-10));
  EXPECT_THAT(found.p, near(0.00283289019738427, 1e-12));
  EXPECT_NEAR(numbers_in<PairedT>(found).ci.value().low, -2.4598858, 1e-7);
  EXPECT_THAT(numbers_in<PairedT>(found).d_z, near(-4.06212768338204 / std::sqrt(10), 1e-10));
}

TEST(PairedT, IsUndefinedWhenTheDifferencesAreEqualAsDecimals) {
  const Comparison found = results_of(&t_test, within({{0.1, 0.7, 2.2}, {0.4, 1.0, 2.5}}))->comparisons.at(0);
  EXPECT_FALSE(found.t || found.p || found.p_adjusted);
  EXPECT_NEAR(numbers_in<PairedT>(found).mean_difference, -0.3, 1e-12);
}

TEST(WelchT, AgreesWithROnTheSleepData) {
  // R: t.test(extra ~ group, data = sleep)
  const Comparison found = results_of(&t_test, between(sleep_data()))->comparisons.at(0);
  EXPECT_THAT(found.t, near(-1.8608, 1e-4));
  EXPECT_THAT(found.df, near(17.776, 1e-3));
  EXPECT_THAT(found.p, near(0.07939, 1e-5));
  EXPECT_NEAR(numbers_in<WelchT>(found).ci.value().high, 0.2054832, 1e-7);
}

TEST(WelchT, IsUndefinedForAGroupOfOne) {
  EXPECT_FALSE(results_of(&t_test, between({{1}, {2, 4, 9}}))->comparisons.at(0).p);
}

TEST(Anova, AgreesWithROnPlantGrowth) {
  // R: anova(lm(weight ~ group, PlantGrowth))
  const Effect group = results_of(&anova_test, between(plant_growth()))->effects.at(0);
  EXPECT_THAT(group.f, near(4.8461, 1e-4));
  EXPECT_THAT(group.p, near(0.01591, 1e-5));
  EXPECT_THAT(group.eta2_partial, near(3.7663 / (3.7663 + 10.4921), 1e-4));
}

TEST(Anova, AgreesWithFieldsRepeatedMeasuresWhateverIsAddedToEveryValue) {
  // R: summary(afex::aov_ez("id", "y", data, within = "w"))
  for (const double offset : {0.0, 1e12}) {
    Sample sample = within(bushtucker());
    for (Unit& unit : sample.units) {
      for (double& value : unit.values) value += offset;
    }
    const Effect animal = results_of(&anova_test, sample)->effects.at(0);
    EXPECT_THAT(animal.f, near(3.794, 1e-3));
    const Sphericity found = animal.sphericity.value();
    EXPECT_THAT(
        (std::array{found.mauchly_w, found.mauchly_p, found.epsilon_gg, found.epsilon_hf, found.p_gg, found.p_hf}),
        testing::Pointwise(DoubleNear(5e-4), std::array{0.136, 0.047, 0.533, 0.666, 0.063, 0.048}));
  }
}

TEST(Anova, GivesTheSquareOfStudentsTForAnInteractionOfTwoByTwo) {
  // The changes from the first level to the second are R's sleep data: t.test(extra ~ group, sleep, var.equal = TRUE)
  Sample sample = between(sleep_data());
  sample.within = {factor_of("w", 2)};
  for (double start = 0; Unit& unit : sample.units) {
    unit.values = {start, start + unit.values[0]};
    start += 1;
  }
  const Effect interaction = results_of(&anova_test, sample)->effects.at(2);
  EXPECT_THAT(interaction.factors, ElementsAre("b", "w"));
  EXPECT_THAT(interaction.f, near(1.8608 * 1.8608, 1e-3));
  EXPECT_THAT(interaction.p, near(0.07919, 1e-5));
}

TEST(Anova, CountsAnObservedFactorsEffectsAsVarianceInGeneralisedEtaSquared) {
  // R: afex::aov_ez("id", "y", data, within = "w", between = "b"), with and without observed = "b".
  Sample sample = within(bushtucker());
  sample.between = {factor_of("b", 2)};
  for (std::size_t unit = 3; unit < sample.units.size(); ++unit) sample.units[unit].group = 1;
  const auto sizes = [&](const std::vector<std::string>& observed) {
    const Results results = *analyze(sample, {.observed = observed, .test = &anova_test});
    std::vector<std::optional<double>> found;
    for (const Effect& effect : results.effects) found.push_back(effect.eta2_generalized);
    return found;
  };
  EXPECT_THAT(sizes({}), ElementsAre(near(0.02024336903, 1e-9), near(0.3648624087, 1e-9), near(0.131998609, 1e-9)));
  EXPECT_THAT(sizes({"b"}), ElementsAre(near(0.01761835041, 1e-9), near(0.3287909064, 1e-9), near(0.1296730112, 1e-9)));
}

TEST(Anova, LeavesUndefinedWhatHasNoErrorOrASingularOne) {
  EXPECT_FALSE(results_of(&anova_test, within({{0.1, 0.7, 2.2}, {0.4, 1.0, 2.5}}))->effects.at(0).f);
  const Effect singular =
      results_of(&anova_test, within({{1, 5, 2, 8, 3}, {2, 6, 3, 9, 4}, {7, 1, 1, 4, 9}}))->effects.at(0);
  EXPECT_TRUE(singular.p);
  EXPECT_FALSE(singular.sphericity);
}

TEST(Friedman, AgreesWithROnTheRoundingTimes) {
  // R: example(friedman.test), from Hollander and Wolfe (1973). Then PMCMRplus::frdAllPairsConoverTest.
  const Results found =
      *results_of(&friedman_test, within({{5.40, 5.85, 5.20, 5.55, 5.90, 5.45, 5.40, 5.45, 5.25, 5.85, 5.25,
                                           5.65, 5.60, 5.05, 5.50, 5.45, 5.55, 5.45, 5.50, 5.65, 5.70, 6.30},
                                          {5.50, 5.70, 5.60, 5.50, 5.85, 5.55, 5.40, 5.50, 5.15, 5.80, 5.20,
                                           5.55, 5.35, 5.00, 5.50, 5.55, 5.55, 5.50, 5.45, 5.60, 5.65, 6.30},
                                          {5.55, 5.75, 5.50, 5.40, 5.70, 5.60, 5.35, 5.35, 5.00, 5.70, 5.10,
                                           5.45, 5.45, 4.95, 5.40, 5.50, 5.35, 5.55, 5.25, 5.40, 5.55, 6.25}}));
  EXPECT_NEAR(Json(found).at(0).at("chi2").get<double>(), 11.143, 1e-3);
  EXPECT_NEAR(found.overall.value().p.value(), 0.003805, 1e-6);
  EXPECT_THAT(found.comparisons.at(1).t, near(3.663569179, 1e-8));
}

TEST(Friedman, LeavesConoverUndefinedWhenEveryoneRanksAlike) {
  const Results found = *results_of(&friedman_test, within({{1, 2, 3}, {4, 5, 6}, {7, 8, 9}}));
  EXPECT_EQ(Json(found).at(0).at("kendalls_w"), 1);
  EXPECT_FALSE(found.comparisons.at(0).p);
}

TEST(Adjust, CountsOnlyWhatIsDefinedAndKeepsHolmsOrder) {
  const std::vector<std::optional<double>> family{0.04, std::nullopt, 0.01, 0.03, 0.5};
  EXPECT_THAT(adjusted(family, Adjustment::holm),
              ElementsAre(near(0.09, 1e-12), std::nullopt, near(0.04, 1e-12), near(0.09, 1e-12), 0.5));
  EXPECT_THAT(adjusted(family, Adjustment::bonferroni),
              ElementsAre(near(0.16, 1e-12), std::nullopt, near(0.04, 1e-12), near(0.12, 1e-12), 1.0));
}

TEST(Request, IsRefusedWhenItsFactorsDoNotSuitItsTest) {
  const auto refusal = [](const Request& request) { return std::string{unsuitable(request).value().what()}; };
  EXPECT_THAT(refusal({.within = {"w"}, .test = &kruskal_test}), HasSubstr("one --between factor"));
  EXPECT_THAT(refusal({.within = {"w"}, .test = &mixed_test}), HasSubstr("--team"));
  EXPECT_THAT(refusal({.between = {"b"}, .test = &alpha_test}), HasSubstr("items"));
  EXPECT_THAT(refusal({.between = {"b"}, .observed = {"sex"}, .test = &anova_test}),
              HasSubstr("\"sex\" is in --observed"));
  EXPECT_THAT(refusal({.between = {"b"}, .observed = {"b"}, .test = &t_test}), HasSubstr("needs --test anova"));
}

TEST(Analyze, RefusesWhatHoldsTooLittle) {
  const auto refusal = [](const analysis::Test* test, const Sample& sample) {
    return std::string{results_of(test, sample).refusal().what()};
  };
  EXPECT_THAT(refusal(&t_test, within({{1}, {2}})), HasSubstr("two or more participants"));
  EXPECT_THAT(refusal(&describe_test, within({{3, 3}, {3, 3}})), HasSubstr("\"score\" is 3"));
  EXPECT_THAT(refusal(&friedman_test, within({{1, 2}, {1, 2}})), HasSubstr("nothing to rank"));
  EXPECT_THAT(refusal(&anova_test, within({{1, 2}})), HasSubstr("two or more levels"));
  EXPECT_THAT(refusal(&anova_test, between({{1}, {2}})), HasSubstr("no error term"));
  EXPECT_THAT(refusal(&anova_test, between({{1, 2}, {}, {3, 4}})), HasSubstr("b = 1"));
}

}  // namespace
}  // namespace tandem::analysis
