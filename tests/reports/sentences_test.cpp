#include "reports/prose/sentences.hpp"

#include <gmock/gmock.h>

#include "analysis/analyze.hpp"
#include "analysis/tests/kruskal.hpp"
#include "analysis/tests/mixed_model.hpp"
#include "analysis/tests/t_tests.hpp"
#include "analysis/tests/wilcoxon.hpp"
#include "reports/formats/terminal.hpp"
#include "reports/prose/statistics.hpp"
#include "reports/prose/words.hpp"
#include "reports/sections/grids.hpp"

namespace tandem::reports {
namespace {

using testing::HasSubstr;

TEST(Apa, RoundsHalvesAwayFromZeroAndHasNoNegativeZero) {
  EXPECT_EQ(decimal(1.147), "1.15");
  EXPECT_EQ(decimal(4.125), "4.13");
  EXPECT_EQ(decimal(-1.005), "−1.01");
  EXPECT_EQ(decimal(-0.004), "0.00");
  EXPECT_EQ(decimal({}), "—");
}

TEST(Apa, DropsTheLeadingZeroOfWhatCannotExceedOne) {
  EXPECT_EQ(proportion(0.818), ".82");
  EXPECT_EQ(proportion(0.999), "1.00");
  EXPECT_EQ(to_string(p_clause(0.0011)), "p = .001");
  EXPECT_EQ(to_string(p_clause(0.00099)), "p < .001");
  EXPECT_EQ(to_string(p_clause(1)), "p > .999");
}

TEST(Sentences, CorrectAnAnovaAsTheWordingSays) {
  // The CSI in section 4.4.1 of the NCCollab paper, with an invented Huynh-Feldt correction.
  const analysis::Results results{.effects = {{.factors = {"mode"},
                                               .n = 12,
                                               .within_contrasts = 2,
                                               .df1 = 2,
                                               .df2 = 12,
                                               .f = 26.99,
                                               .p = 0.00004,
                                               .eta2_partial = 0.818,
                                               .sphericity = analysis::Sphericity{.mauchly_w = 0.256,
                                                                                  .mauchly_p = 0.033,
                                                                                  .epsilon_gg = 0.5734,
                                                                                  .epsilon_hf = 1.2,
                                                                                  .p_gg = 0.0011,
                                                                                  .p_hf = 0.00004}}}};
  Wording wording{.measure = "CSI", .factors = {{"mode", "Mode"}}, .alpha = 0.001};
  EXPECT_THAT(to_string(sentences(results, wording)),
              testing::AllOf(HasSubstr("Mode was not significant, F(1.15, 6.88) = 26.99, p = .001, η²_p = .82"),
                             HasSubstr("W = .256, p = .033"), HasSubstr("Greenhouse–Geisser ε = .57")));
  wording.correction = Correction::huynh_feldt;
  EXPECT_THAT(to_string(sentences(results, wording)), HasSubstr("Mode was significant, F(2, 12) = 26.99, p < .001"));
}

TEST(Sentences, SayWhenACorrectionIsCalledForButUndefined) {
  analysis::Results results{.effects = {{.factors = {"mode"}, .df1 = 2, .df2 = 12, .f = 1, .p = 0.4}}};
  EXPECT_THAT(to_string(sentences(results, {})), testing::Not(HasSubstr("not corrected")));
  results.effects[0].within_contrasts = 2;
  EXPECT_THAT(to_string(sentences(results, {})), HasSubstr("not corrected"));
}

TEST(Statistics, SayWhyATestHasNone) {
  EXPECT_EQ(to_string(statistics(analysis::Effect{}, Correction::none)), "cannot be tested: no error variance");
  EXPECT_EQ(to_string(statistics(analysis::Comparison{})), "cannot be tested: no error variance");
}

TEST(Sentences, JudgeAPairByItsAdjustedPAndGiveItsDirection) {
  const analysis::PairedT test{.n = 12, .d_av = -0.77};
  const analysis::Results results{
      .comparisons = {{.a = "a", .b = "b", .t = -3.6, .df = 11, .p = 0.004, .p_adjusted = 0.008, .numbers = test},
                      {.a = "a", .b = "c", .t = -2.4, .df = 11, .p = 0.035, .p_adjusted = 0.07, .numbers = test}}};
  EXPECT_EQ(to_string(sentences(results, {.levels = {{"a", "None"}}, .adjust = analysis::Adjustment::bonferroni})),
            "Paired t tests with Bonferroni’s adjustment found a significant difference in 1 of the 2 pairs. "
            "None was lower than b, t(11) = −3.60, p = .008, d_av = −0.77.");
}

TEST(Sentences, GiveRankTestsTheirOwnStatisticsAndMedians) {
  const analysis::MannWhitney test{
      .u = 12.5, .rank_biserial = -0.75, .rank_biserial_ci = {{.low = -0.9, .high = -0.42}}};
  const analysis::Results results{
      .descriptives = {{.level = "a", .median = 2}},
      .comparisons = {{.a = "a", .b = "b", .p = 0.004, .p_adjusted = 0.004, .numbers = test}}};
  EXPECT_EQ(
      to_string(sentences(results, {})),
      "Mann–Whitney U test: a (Mdn = 2.00) ranked lower than b, U = 12.5, p = .004, r_rb = −.75, 95% CI [−.90, −.42].");
  const analysis::Results groups{
      .overall = analysis::Overall{.numbers = analysis::Kruskal{.n = 30, .chi2 = 7.988, .df = 2, .epsilon2 = 0.275},
                                   .p = 0.0184}};
  EXPECT_EQ(to_string(sentences(groups, {.measure = "Weight"})),
            "The Kruskal–Wallis test of Weight (n = 30 participants) was significant, H(2) = 7.99, p = .018, ε² = .28, "
            "95% CI [.01, .51].");
}

TEST(Sentences, NameTheMixedModelsTermsAndTheLikenessOfPartners) {
  const analysis::MixedModel model{.factor = "mode",
                                   .n = 24,
                                   .teams = 12,
                                   .f = 4.91,
                                   .df1 = 2,
                                   .df2 = 22.128,

                                   .variances = {.team = 2, .team_level = 1, .residual = 1}};
  const analysis::Results results{.overall = analysis::Overall{.numbers = model, .p = 0.017}};
  EXPECT_THAT(to_string(sentences(results, {.factors = {{"mode", "Mode"}}})),
              testing::AllOf(HasSubstr("team, team × Mode and participant"), HasSubstr("24 participants in 12 teams"),
                             HasSubstr("significant, F(2, 22.13) = 4.91, p = .017"), HasSubstr("partners was .75")));
}

TEST(Sentences, CallNothingSignificantThatItsCheckDoesNotSupport) {
  using analysis::Check;
  const analysis::Results results{
      .effects = {{.factors = {"mode"},
                   .df1 = 1,
                   .df2 = 12,
                   .f = 9,
                   .p = 0.011,
                   .of = {.aligned = true},
                   .check = Check{.by = "by the ANOVA of normal scores", .p = 0.2}}},
      .comparisons = {{.a = "a",
                       .b = "b",
                       .p = 0.03,
                       .p_adjusted = 0.03,
                       .numbers = analysis::SignedRank{},
                       .check = Check{.by = "with members ranked before averaging", .p = 0.07}}}};
  EXPECT_THAT(to_string(sentences(results, {})),
              testing::AllOf(HasSubstr("not significant, F(1, 12) = 9.00, p = .011 (p = .200 by the ANOVA of normal"),
                             HasSubstr("a and b did not differ significantly"), HasSubstr("the larger decides")));
}

TEST(Sentences, GiveOnlyTheOrderIfEveryoneRanksAlike) {
  const analysis::Sample sample{.within = {{.name = "tool", .levels = {"a", "b", "c"}}},
                                .units = {{.values = {2, 1, 3}}, {.values = {4, 2, 9}}, {.values = {5, 3, 6}}}};
  EXPECT_THAT(to_string(sentences(*analyze(sample, {.test = &analysis::friedman_test}), {})),
              testing::AllOf(HasSubstr("ranked them alike, from lowest to highest: b, a, c."),
                             testing::Not(HasSubstr("pairs"))));
}

TEST(Sentences, KeepTheDigitsOfSmallMeasures) {
  const analysis::Results results{
      .descriptives = {{.level = "a", .mean = 0.00308, .sd = 0.000853}, {.level = "b", .mean = 4.0 / 7, .sd = 0.25}},
      .comparisons = {{.a = "a", .b = "b", .p = 0.5, .p_adjusted = 0.5, .numbers = analysis::PairedT{}}}};
  EXPECT_THAT(to_string(sentences(results, {})), HasSubstr("a (M = 0.0031, SD = 0.00085) and b (M = 0.57, SD = 0.25)"));
  EXPECT_THAT(to_string(grids(results, {}).at(0)), testing::ContainsRegex("0.0031 +0.00085"));
}

TEST(Terminal, AlignsColumnsByCharactersAndNotBytes) {
  const Grid grid{.title = "T", .header = {"Level", "η²"}, .groups = {{.rows = {{"Zoë", "−1.50"}}}}};
  EXPECT_EQ(to_string(grid), "T\n\n  Level     η²\n  Zoë    −1.50\n");
}

}  // namespace
}  // namespace tandem::reports
