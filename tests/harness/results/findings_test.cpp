#include <fmt/format.h>
#include <gmock/gmock.h>

#include <iterator>
#include <nlohmann/json.hpp>
#include <sstream>

#include "tests/harness/results/piloted_report.hpp"

namespace tandem::results {
namespace {

using reports::MeasureFindings;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

const Dataset& six_teams() {
  static const Dataset data = piloted({}, 6);
  return data;
}

/// Those six teams, analysed under another plan.
class PlannedFindings : public testing::Test {
 protected:
  PlannedFindings() { evidence_.study = evidence_.latest = &study_; }

  /// A value for each team, in one condition.
  void set(const std::string& column, const std::string& condition, const std::vector<double>& values) {
    for (TeamId team = 1; const double value : values) {
      evidence_.scores = edited(evidence_.scores, {{"team", team_name(team++)}, {"condition", condition}},
                                {column, fmt::to_string(value)});
    }
  }

  std::string main_part() const {
    const std::string text = text_of(evidence_);
    return text.substr(0, text.rfind("Appendix"));
  }

  Study study_ = six_teams().study();
  Evidence evidence_ = evidence_of(six_teams());
};

/// "csi primary: async sync"
std::vector<std::string> comparisons_in(const Findings& findings) {
  std::vector<std::string> all;
  for (const MeasureFindings& one : findings) {
    std::string& text = all.emplace_back(one.id + " " + name_of(one.role) + ":");
    for (const auto& level : one.by_unit.front().slices.front().values) text += " " + level.level;
  }
  return all;
}

TEST_F(PlannedFindings, HaveAMainPartThatFitsInAPaper) {
  const std::string text = main_part();
  std::istringstream words{text.substr(text.find("Results from"))};
  EXPECT_LE(std::distance(std::istream_iterator<std::string>{words}, {}), 2500);
  EXPECT_THAT(text, AllOf(HasSubstr("Tests of the secondary measures"), HasSubstr("not comparable with published"),
                          HasSubstr("n counts teams"),
                          HasSubstr("Holm’s correction across the primary measures and, separately,"),
                          Not(HasSubstr("assumes independence"))));
  EXPECT_THAT(text_of(evidence_), AllOf(HasSubstr("assumes independence"), HasSubstr("Conover’s (1999"),
                                        Not(HasSubstr("cannot be computed")), Not(HasSubstr("confounded"))));
}

TEST_F(PlannedFindings, NeverRestOnTotalsOfDifferentParts) {
  study_.plan.measures = {{.id = "csi", .label = "CSI", .primary = true}};
  set("csi", "none", {10, 21, 30, 41, 50, 61});
  set("csi", "async", {41, 50, 61, 70, 81, 90});
  set("csi", "sync", {40, 51, 60, 71, 80, 91});
  const Findings findings = run_plan(evidence_);
  EXPECT_THAT(comparisons_in(findings), ElementsAre("csi primary: async sync", "csi supplementary: none async sync",
                                                    "csi_without_collaboration secondary: none async sync"));
  EXPECT_TRUE(findings.at(1).by_unit.front().shows_a_difference());
  EXPECT_THAT(main_part(), AllOf(HasSubstr("CSI, primary: No clear difference"),
                                 HasSubstr("None does not ask Collaboration, so only Async and Sync are compared")));
}

TEST(UnlikeTotals, AreNotComparedEvenIfTheyAreAllThatThePlanHas) {
  const Dataset data = piloted(
      EditedStudy{}
          .design(R"("conditions": [{"id": "none", "mode": "none"}, {"id": "sync", "mode": "sync"}], "orders": "all",
                     "tasks": ["slime", "beholder"], "plan": {"measures": [{"id": "joy", "test": "t", "primary": true}]})",
                  R"(, {"type": "questionnaire", "questionnaire": "own"})")
          .write("questionnaires/own.json", R"({"format": 1, "title": "Own", "pages": [{"items": [
            {"id": "work", "type": "likert", "text": "Work?", "min": 1, "max": 5},
            {"id": "partner", "type": "likert", "text": "Partner?", "min": 1, "max": 5, "conditions": ["sync"]}]}],
            "scales": [{"id": "joy", "rule": "mean", "items": ["work", "partner"], "minimum": 1}]})"),
      4);
  const Evidence evidence = evidence_of(data);
  EXPECT_FALSE(run_plan(evidence).front().by_unit.front().tested());
  EXPECT_THAT(text_of(evidence), HasSubstr("does not ask partner, so the totals cannot be compared"));
}

TEST(OrderOfConditions, JoinsAModelOnlyWithTwoTeamsInEachOrderWhateverTheUnit) {
  const auto effects_with = [](std::size_t teams) {
    const Dataset data = piloted(EditedStudy{}.design(R"(
      "conditions": [{"id": "async", "mode": "async"}, {"id": "sync", "mode": "sync"}], "orders": "all",
      "tasks": ["slime", "beholder"], "plan": {"measures": [{"id": "own_seconds", "test": "anova"}]})"),
                                 teams);
    const Findings findings = run_plan(evidence_of(data));
    return std::array{effects_of(findings.at(0).by_unit.at(0)), effects_of(findings.at(0).by_unit.at(1))};
  };
  EXPECT_THAT(effects_with(3), testing::Each(ElementsAre("Condition")));
  EXPECT_THAT(effects_with(4), testing::Each(ElementsAre("Order", "Condition", "Order × Condition")));
}

TEST(OrderOfConditions, IsSpreadEvenlyWhileItsCrossingWithTasksIsPartFilled) {
  const EditedStudy study =
      EditedStudy{}.design(R"("orders": "all", "tasks": {"counterbalanced": ["slime", "beholder"]},
      "conditions": [{"id": "async", "mode": "async"}, {"id": "sync", "mode": "sync"}])");
  for (std::uint64_t seed = 1; seed <= 6; ++seed) {
    Store store = Store::in_memory();
    pilot::run(store, study.files(), {.teams = 2, .seed = seed});
    const Dataset data{std::move(store)};
    const analysis::Table scores = evidence_of(data).scores;
    EXPECT_EQ(distinct(scores, "condition", {{"position", "1"}}).size(), 2) << seed;
    EXPECT_EQ(distinct(scores, "task", {{"position", "1"}}).size(), 2) << seed;
  }
}

TEST_F(PlannedFindings, AreCorrectedWithinEachRoleInEverySentence) {
  study_.plan.measures.clear();
  // The differences have a mean of 2.5 and a variance of 3.5: t(5) = 3.273, and p = .0221.
  for (const char* column : {"preview", "history", "conflicts", "chat"}) {
    set(column, "sync", {10, 20, 30, 40, 50, 60});
    set(column, "async", {11, 21, 32, 42, 53, 66});
    study_.plan.measures.push_back({.id = column, .label = column, .test = "t"});
  }
  study_.plan.measures.front().primary = true;
  const Findings findings = run_plan(evidence_);
  EXPECT_NEAR(findings.at(0).by_unit.at(0).headlines.at(0).p.value(), 0.0221, 1e-4);
  EXPECT_NEAR(findings.at(3).by_unit.at(0).headlines.at(0).p_across.value(), 3 * 0.0221, 3e-4);
  EXPECT_THAT(main_part(), AllOf(HasSubstr("preview, primary: It was higher in Async than in Sync (by 2.50, 95% CI "
                                           "[0.54, 4.46])"),
                                 HasSubstr("No clear difference, secondary: history, conflicts and chat."),
                                 HasSubstr("after Holm’s correction across the secondary measures.")));
  EXPECT_THAT(text_of(evidence_),
              testing::ContainsRegex("did not differ significantly after correction, t\\(5\\) = 3.27, p = .022[^;]*; "
                                     "corrected across measures, p = .066"));
}

TEST_F(PlannedFindings, PutTheShareWhoFinishedBesideACappedTime) {
  study_.plan.measures = {{.id = "seconds", .label = "Time", .primary = true}};
  set("finished", "none", {0, 0, 0, 1, 1, 1});
  set("finished", "async", {0, 1, 1, 1, 1, 1});
  evidence_.scores = edited(evidence_.scores, {{"finished", "0"}}, {"outcome", "timeout"});
  // Cochran's Q of column totals 3, 5, 6 and row totals 1, 2, 2, 3, 3, 3: 2 × (3 × 70 − 14²) / (3 × 14 − 36).
  const Json rows = run_plan(evidence_).at(1).by_unit.at(0).slices.at(0).results;
  EXPECT_NEAR(rows.at(3).at("chi2").get<double>(), 28.0 / 6, 1e-9);
  EXPECT_THAT(
      main_part(),
      AllOf(HasSubstr("Time (capped), primary"), HasSubstr("counts at its limit of 45 minutes"),
            HasSubstr("3 of 6 teams (50%) in None, 5 of 6 teams (83%) in Async and 6 of 6 teams (100%) in Sync"),
            HasSubstr("Cochran’s Q test")));
}

}  // namespace
}  // namespace tandem::results
