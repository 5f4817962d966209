#include "harness/results/report.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <set>

#include "analysis/analyze.hpp"
#include "analysis/reading/read_table.hpp"
#include "analysis/shaping/prepare.hpp"
#include "analysis/table/gather.hpp"
#include "harness/results/export.hpp"
#include "harness/results/report/plan_record.hpp"
#include "support/files.hpp"
#include "tests/harness/results/piloted_report.hpp"

namespace tandem::results {
namespace {

using analysis::Table;
using reports::Finding;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

void expect_analyze_to_repeat_each_analysis(const Dataset& data, std::size_t count, std::size_t alphas = 0) {
  const TemporaryFolder folder;
  write_report(data, folder.path() / "report");
  export_tables(data, folder.path() / "export");
  const Table scores = *analysis::read_table(folder.path() / "export/scores.csv");
  const Json written = *parse_json(*read_file(folder.path() / "report/results.json", 10));
  EXPECT_EQ(written["simulated"], true);
  EXPECT_EQ(written["analyses"].size(), count);
  const auto expect_repeated = [](const Table& table, const Json& one) {
    auto arguments = one["args"].get<std::vector<std::string>>();
    std::erase(arguments, "--json");
    analysis::Shaping shaping;
    if (std::erase(arguments, "--aggregate") > 0) shaping.aggregate = analysis::Aggregate::mean;
    std::erase(arguments, "mean");
    const analysis::Prepared prepared = *prepare(table, *analysis::from_arguments(arguments), shaping);
    EXPECT_EQ(Json(*analyze(*gather(prepared.observations, prepared.request), prepared.request)), one["results"])
        << one["args"];
  };
  for (const Json& one : written["analyses"]) expect_repeated(scores, one);
  const Json reliability = written.value("reliability", Json::array());
  EXPECT_EQ(reliability.size(), alphas);
  for (const Json& one : reliability)
    expect_repeated(*analysis::read_table(folder.path() / "report/tables/items.csv"), one);
}

TEST(Report, GivesArgumentsThatRepeatEachAnalysisOnTheExport) {
  // By team and by participant: 10 analyses with an ANOVA, descriptives and pairs, and 5 with descriptives and one
  // test. Then 4 features in 2 conditions. Every simulated tree is correct, so correctness has none.
  // Cronbach's alpha is of the CSI and its 6 factors in 3 conditions, but for Collaboration in None.
  expect_analyze_to_repeat_each_analysis(piloted({}, 6), (2 * ((10 * 3) + (5 * 2))) + (4 * 2), (7 * 3) - 1);
}

TEST(Report, GivesCronbachsAlphaAfterReversingItems) {
  const Dataset data = piloted({}, 2);
  Study study = data.study();
  for (QuestionnairePage& page : study.questionnaires.at("csi").pages) {
    for (Item& item : page.items) item.reversed = item.id == "enjoyment_2";
  }
  const Item& second = *study.questionnaires.at("csi").find("enjoyment_2");
  Evidence evidence = evidence_of(data);
  evidence.study = evidence.latest = &study;
  // Variances of 5/3 each, and of 16/3 for the totals 3, 3, 7 and 7: α = 2 × (1 − 10/16).
  for (ParticipantId id = 1; const double reversed : {2, 1, 4, 3}) {
    const analysis::Filter who{"participant", participant_name(id)};
    const std::string answer = std::to_string(second.min + second.max - reversed);
    evidence.responses = edited(evidence.responses, {who, {"item", "enjoyment_1"}}, {"value", std::to_string(id++)});
    evidence.responses = edited(evidence.responses, {who, {"item", "enjoyment_2"}}, {"value", answer});
  }
  EXPECT_THAT(text_of(evidence), HasSubstr("EnjoymentNone|2|4|.75|"));
}

TEST(Report, RunsEachOfThePlansTests) {
  const Dataset data =
      piloted(EditedStudy{}
                  .replace(R"("CSI", "test": "anova")", R"("CSI", "test": "mixed")")
                  .replace(R"(time", "test": "anova")", R"(time", "test": "art")")
                  .replace(R"("Confidence", "test": "friedman")", R"("Confidence", "test": "wilcoxon")"),
              4);
  EXPECT_THAT(text_of(evidence_of(data)),
              AllOf(HasSubstr("CSI: variance components"),
                    HasSubstr("Completion time (capped): analysis of variance of aligned"),
                    HasSubstr("Confidence was analysed with Wilcoxon signed-rank tests with Bonferroni’s")));
}

TEST(Report, IsTheSameByteForByteEachTime) {
  const Dataset data = piloted({}, 2);
  const TemporaryFolder first;
  const TemporaryFolder second;
  write_report(data, first.path());
  write_report(data, second.path());
  std::set<std::string> kinds;
  for (const auto& file : std::filesystem::recursive_directory_iterator{first.path()}) {
    if (file.is_directory()) continue;
    kinds.insert(file.path().extension().string());
    EXPECT_TRUE(*read_file(file, 10) == *read_file(second.path() / relative(file, first.path()), 10)) << file;
  }
  EXPECT_THAT(kinds, ElementsAre(".R", ".csv", ".html", ".json", ".pdf", ".svg", ".tex"));
}

TEST(Plan, StaysAsItWasFixedAndLabelsLaterChangesExploratory) {
  const Dataset data = piloted({}, 3);
  Study later = data.study();
  later.plan.measures.at(2).test = "wilcoxon";
  later.plan.measures.erase(later.plan.measures.begin() + 3);
  later.plan.measures.push_back({.id = "csi_results_score", .label = "Results", .primary = true});
  Evidence evidence = evidence_of(data);
  evidence.latest = &later;
  evidence.fixed = Time{};
  evidence.simulated = false;
  const auto with_role = [&](reports::Role role) {
    std::vector<std::string> found;
    for (const reports::MeasureFindings& one : run_plan(evidence)) {
      if (one.role == role) found.push_back(one.id + " " + std::string{one.test->name});
    }
    return found;
  };
  EXPECT_THAT(with_role(reports::Role::primary),
              ElementsAre("csi_without_collaboration anova", "csi anova", "seconds anova"));
  EXPECT_THAT(with_role(reports::Role::secondary), testing::Contains("correctness anova"));
  EXPECT_THAT(with_role(reports::Role::exploratory), ElementsAre("seconds wilcoxon", "csi_results_score anova"));
  EXPECT_THAT(text_of(evidence),
              AllOf(HasSubstr("Its SHA-256 is " + plan_hash(data.study())),
                    HasSubstr("another plan, " + plan_hash(later)), HasSubstr("Results (exploratory)")));

  later.plan.alpha = 0.2;
  EXPECT_THAT(with_role(reports::Role::exploratory), testing::Contains("csi anova"));
  EXPECT_EQ(run_plan(evidence).front().by_unit.front().wording.alpha, 0.05);
}

TEST(Report, CountsNonUsers) {
  const Dataset data = piloted({}, 2);
  Evidence evidence = evidence_of(data);
  evidence.scores = edited(evidence.scores, {}, {"chat", ""});
  evidence.responses = edited(evidence.responses, {{"item", "chat"}}, {"state", "not_applicable"});
  evidence.responses = edited(evidence.responses, {{"participant", participant_name(2)}}, {"state", "declined"});
  EXPECT_THAT(text_of(evidence), HasSubstr("Async|0|3|1|—|"));
}

TEST(Report, SaysWhatCannotBeComputedWithOneTeamOrNone) {
  const Dataset data = piloted({}, 1);
  Evidence evidence = evidence_of(data);
  EXPECT_THAT(text_of(evidence), AllOf(HasSubstr("Only one team"), HasSubstr("two or more teams")));
  evidence.scores = Table{evidence.scores.columns()};
  EXPECT_THAT(text_of(evidence),
              AllOf(HasSubstr("There are no results"), HasSubstr("Too few values to test, secondary: Correctness,")));
}

TEST(Report, ComparesEachFactorOfAMixedDesignAtEachLevelOfTheOther) {
  const Dataset data = piloted(EditedStudy{}.design(R"(
    "factors": [{"id": "talk", "between": true, "levels": [{"id": "quiet"}, {"id": "chat"}]},
                {"id": "sharing", "levels": [{"id": "async"}, {"id": "sync"}]}],
    "conditions": [{"id": "aq", "mode": "async", "levels": {"sharing": "async", "talk": "quiet"}},
                   {"id": "ac", "mode": "async", "levels": {"sharing": "async", "talk": "chat"}},
                   {"id": "sq", "mode": "sync", "levels": {"sharing": "sync", "talk": "quiet"}},
                   {"id": "sc", "mode": "sync", "levels": {"sharing": "sync", "talk": "chat"}}],
    "orders": "all", "tasks": ["slime", "beholder"], "plan": {"measures": [{"id": "seconds", "test": "anova"}]})"),
                               4);
  const Finding finding = run_plan(evidence_of(data)).at(0).by_unit.at(0);
  EXPECT_THAT(effects_of(finding), ElementsAre("talk", "sharing", "talk × sharing"));
  std::vector<std::string> pairs;
  for (const reports::SliceFinding& found : finding.slices) {
    const analysis::Comparison& pair = found.results.comparisons.at(0);
    pairs.push_back(found.wording.level(pair.a) + " and " + found.wording.level(pair.b));
  }
  EXPECT_THAT(pairs, ElementsAre("async/quiet and sync/quiet", "async/chat and sync/chat", "async/quiet and async/chat",
                                 "sync/quiet and sync/chat"));
  expect_analyze_to_repeat_each_analysis(data, 2 * (1 + ((2 + 4) * 2)));
}

TEST(Report, ComparesTheGroupsOfABetweenSubjectsDesignByWelchsTest) {
  const Dataset data = piloted(EditedStudy{}.design(R"(
    "factors": [{"id": "sharing", "between": true, "levels": [{"id": "async"}, {"id": "sync"}]}],
    "conditions": [{"id": "a", "mode": "async", "levels": {"sharing": "async"}},
                   {"id": "s", "mode": "sync", "levels": {"sharing": "sync"}}],
    "orders": "all", "tasks": ["slime"], "plan": {"measures": [{"id": "seconds", "test": "anova"}]})"),
                               4);
  EXPECT_THAT(text_of(evidence_of(data)),
              AllOf(HasSubstr("F(1, 2)"), HasSubstr("Welch’s t test"), Not(HasSubstr("Order was left out"))));
}

}  // namespace
}  // namespace tandem::results
