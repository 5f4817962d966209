#include <gmock/gmock.h>

#include "harness/pilot/power_curve.hpp"
#include "tests/harness/designs/own_study.hpp"

namespace tandem {
namespace {

using testing::HasSubstr;

/// Pairs in two conditions, who give a `score` after each.
OwnStudy planning(std::string_view measures, std::string_view pilot = "") {
  return {.keys = fmt::format(R"("tasks": ["a", "b"], "plan": {{"measures": [{}]}}, "pilot": {{{}}},
              "conditions": [{{"id": "x", "mode": "sync"}}, {{"id": "y", "mode": "sync"}}])",
                              measures, pilot),
          .in_trials = R"(, {"type": "questionnaire", "questionnaire": "q"})",
          .questionnaires = {{"q", R"("pages": [{"items": [
              {"id": "score", "type": "number", "text": "Score?", "min": 0, "max": 1000}]}])"}}};
}

TEST(PlannedTests, MistakesInTheirOptionsAreFoundBeforeAnyoneTakesPart) {
  const auto mistakes = [](std::string_view keys) {
    return planning(fmt::format(R"({{"id": "score", {}}})", keys)).mistakes();
  };
  EXPECT_EQ(mistakes(R"j("test": "model", "model": "condition + seconds + (1 | team/participant)")j"), "");
  EXPECT_THAT(mistakes(R"("test": "model", "model": "condition")"), HasSubstr("Add (1 | team/participant)"));
  EXPECT_THAT(mistakes(R"j("test": "model", "model": "conditon + (1 | team)")j"), HasSubstr("condition"));
  EXPECT_THAT(mistakes(R"j("test": "model", "family": "binomial", "model": "condition + (1 | team)")j"),
              HasSubstr("other values than 0 and 1"));
  EXPECT_THAT(mistakes(R"("test": "anova", "compare": "colour")"), HasSubstr("not a factor"));
  EXPECT_THAT(mistakes(R"("test": "anova", "adjust": "tukey")"), HasSubstr("compare"));
  EXPECT_THAT(mistakes(R"("test": "friedman", "bayes": true)"), HasSubstr("does not take this"));
  EXPECT_THAT(mistakes(R"("test": "chi2")"), HasSubstr("counts each person once"));
}

pilot::PowerCurves curves_of(std::string_view measures) {
  const OwnStudy study = planning(measures, R"("seconds": {"mean": {"x": 600, "y": 660}, "sd": 100})");
  return pilot::power_curves(*parse_study(study.files()), {.most_teams = 24});
}

TEST(PlansPower, IsThatOfTheTestAndWithNoEffectIsAlpha) {
  const auto real = curves_of(R"({"id": "seconds", "test": "t", "primary": true})");
  ASSERT_EQ(real.teams.back(), 24);
  EXPECT_NEAR(real.curves.at(0).power.back(), 0.804, 0.05) << "By power.t.test in R, for a d_z of 0.6.";
  const auto none = curves_of(R"({"id": "score", "test": "t", "primary": true})");
  EXPECT_THAT(none.curves.at(0).power, testing::Each(testing::DoubleNear(0.05, 0.025)));
}

TEST(PlansPower, AMeasureThatCannotBeSimulatedStillCostsItsShareOfAlpha) {
  constexpr auto time = R"({"id": "seconds", "test": "t", "primary": true})";
  const auto both = curves_of(fmt::format(R"({}, {{"id": "edits", "test": "t", "primary": true}})", time));
  EXPECT_THAT(both.notes, testing::ElementsAre(HasSubstr("edits")));
  EXPECT_LT(both.curves.at(0).power.back(), curves_of(time).curves.at(0).power.back() - 0.05);
}

}  // namespace
}  // namespace tandem
