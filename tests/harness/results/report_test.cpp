#include "harness/results/report.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "analysis/analyze.hpp"
#include "analysis/read_table.hpp"
#include "harness/pilot/pilot.hpp"
#include "harness/results/export.hpp"
#include "harness/results/report_sections.hpp"
#include "harness/results/tables.hpp"
#include "reports/html.hpp"
#include "support/files.hpp"
#include "tests/harness/study/edited_study.hpp"

namespace tandem::results {
namespace {

using analysis::Table;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

Dataset piloted(const EditedStudy& study, std::size_t teams) {
  Store store = Store::in_memory();
  pilot::run(store, study.files(), {.teams = teams});
  return Dataset{std::move(store)};
}

Evidence evidence_of(const Dataset& data) {
  return {.study = &data.study(),
          .participants = participants_table(data),
          .responses = responses_table(data),
          .scores = scores_table(data)};
}

/// The report's words, with a bar after each cell of a table.
std::string text_of(const Evidence& evidence) {
  const std::string html = to_html(study_report(evidence, run_plan(*evidence.study, evidence.scores)));
  std::string text;
  for (std::size_t end = 0, tag = 0; (tag = html.find('<', end)) != std::string::npos; end = html.find('>', tag) + 1) {
    text += html.substr(end, tag - end) + (html.compare(tag, 5, "</td>") == 0 ? "|" : "");
  }
  return text;
}

/// With a column set to a value in the rows that pass.
Table edited(const Table& table, const std::vector<analysis::Filter>& where, const analysis::Filter& change) {
  const std::vector<std::size_t> rows = rows_passing(table, where);
  Table result{table.columns()};
  for (std::size_t row = 0; row < table.row_count(); ++row) {
    std::vector<std::string> cells;
    for (std::size_t column = 0; column < table.columns().size(); ++column) cells.emplace_back(table.cell(row, column));
    if (std::ranges::binary_search(rows, row)) cells[column_named(table, change.column)] = change.value;
    result.add_row(cells);
  }
  return result;
}

std::vector<std::string> effects_of(const Finding& finding) {
  std::vector<std::string> names;
  for (const analysis::Effect& effect : finding.effects) names.push_back(finding.wording.effect(effect));
  return names;
}

void expect_analyze_to_repeat_each_analysis(const Dataset& data, std::size_t count) {
  const TemporaryFolder folder;
  write_report(data, folder.path() / "report");
  export_tables(data, folder.path() / "export");
  const Table scores = *analysis::read_table(folder.path() / "export/scores.csv");
  const Json written = *parse_json(*read_file(folder.path() / "report/results.json", 10));
  EXPECT_EQ(written["simulated"], true);
  EXPECT_EQ(written["analyses"].size(), count);
  for (const Json& one : written["analyses"]) {
    auto arguments = one["args"].get<std::vector<std::string>>();
    std::erase(arguments, "--json");
    const analysis::Request request = *analysis::from_arguments(arguments);
    EXPECT_EQ(Json(*analyze(*gather(scores, request), request)), one["results"]) << one["args"];
  }
}

TEST(Report, GivesArgumentsThatRepeatEachAnalysisOnTheExport) {
  // By team and by participant: 9 measures with an ANOVA, descriptives and pairs, and 5 with descriptives and one
  // test. Then 4 features in 2 conditions. Every simulated tree is correct, so correctness has none.
  expect_analyze_to_repeat_each_analysis(piloted({}, 6), (2 * ((9 * 3) + (5 * 2))) + (4 * 2));
}

TEST(Report, HasThePapersAnalysesAndWarnsOfItsDesign) {
  const Dataset data = piloted({}, 6);
  const Evidence evidence = evidence_of(data);
  const Findings findings = run_plan(data.study(), evidence.scores);
  EXPECT_THAT(effects_of(findings.measures.at(0).by_unit.at(0)), ElementsAre("Condition"));
  EXPECT_THAT(effects_of(findings.measures.at(0).by_unit.at(1)),
              ElementsAre("Order", "Condition", "Order × Condition"));
  EXPECT_THAT(text_of(evidence),
              AllOf(HasSubstr("some order has fewer than two teams"), HasSubstr("F(5, 6)"),
                    HasSubstr("Some order has only one team"), HasSubstr("This is not asked in None"),
                    HasSubstr("Task and position are confounded"), HasSubstr("not comparable with published"),
                    HasSubstr("Conover’s (1999"), HasSubstr("Analysed|12|6|"), Not(HasSubstr("cannot be computed"))));
}

TEST(Report, FlagsTimeoutsCountsNonUsersAndAccountsForTheExcluded) {
  const Dataset data = piloted({}, 2);
  Evidence evidence = evidence_of(data);
  evidence.scores =
      edited(evidence.scores, {{"condition", "sync"}, {"participant", participant_name(1)}}, {"outcome", "timeout"});
  evidence.scores = edited(evidence.scores, {}, {"chat", ""});
  evidence.responses = edited(evidence.responses, {{"item", "chat"}}, {"state", "not_applicable"});
  evidence.responses = edited(evidence.responses, {{"participant", participant_name(2)}}, {"state", "declined"});
  evidence.participants.add_row([&] {
    std::vector<std::string> cells{"late", "", "", "unfinished", "true", "not paired"};
    cells.resize(evidence.participants.columns().size());
    return cells;
  }());
  EXPECT_THAT(text_of(evidence),
              AllOf(HasSubstr("count at the limit: " + participant_name(1) + " in Sync"), HasSubstr("Async|0|3|1|—|"),
                    HasSubstr("Consented and started|5|2|"), HasSubstr("Dropped out or still taking part|1|0|"),
                    HasSubstr("Excluded: not paired|1|0|"), HasSubstr("Analysed|4|2|")));
}

TEST(Report, SaysWhatCannotBeComputedWithOneTeamOrNone) {
  const Dataset data = piloted({}, 1);
  Evidence evidence = evidence_of(data);
  EXPECT_THAT(text_of(evidence), AllOf(HasSubstr("Only one team"), HasSubstr("two or more teams")));
  evidence.scores = Table{evidence.scores.columns()};
  EXPECT_THAT(text_of(evidence), AllOf(HasSubstr("No team has finished"), HasSubstr("two or more participants")));
}

TEST(Report, AddsTheScaleWithoutItsUnaskedFactorAndCorrectsAcrossPrimaryMeasures) {
  const Dataset data = piloted({}, 3);
  Study study = data.study();
  study.plan.across_primary = PlannedAdjustment::bonferroni;
  study.plan.measures = {{.id = "csi", .primary = true}, {.id = "seconds", .primary = true}};
  const Findings findings = run_plan(study, scores_table(data));
  EXPECT_EQ(findings.measures.at(1).measure.id, "csi_without_collaboration");
  EXPECT_FALSE(findings.measures.at(1).by_unit.at(0).headlines.at(0).p_across);
  const Headline& csi = findings.measures.at(0).by_unit.at(0).headlines.at(0);
  EXPECT_EQ(csi.p_across, std::min(1.0, 2 * csi.p.value()));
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
  const Finding finding = run_plan(data.study(), scores_table(data)).measures.at(0).by_unit.at(0);
  EXPECT_THAT(effects_of(finding), ElementsAre("talk", "sharing", "talk × sharing"));
  std::vector<std::string> pairs;
  for (const SliceFinding& found : finding.slices) {
    const analysis::Comparison& pair = found.results.comparisons.at(0);
    pairs.push_back(found.wording.level(pair.a) + " / " + found.wording.level(pair.b));
  }
  EXPECT_THAT(pairs, ElementsAre("async, quiet / sync, quiet", "async, chat / sync, chat", "async, quiet / async, chat",
                                 "sync, quiet / sync, chat"));
  expect_analyze_to_repeat_each_analysis(data, 2 * (1 + (4 * 2)));
}

TEST(Report, ComparesTheGroupsOfABetweenSubjectsDesignByWelchsTest) {
  const Dataset data = piloted(EditedStudy{}.design(R"(
    "factors": [{"id": "sharing", "between": true, "levels": [{"id": "async"}, {"id": "sync"}]}],
    "conditions": [{"id": "a", "mode": "async", "levels": {"sharing": "async"}},
                   {"id": "s", "mode": "sync", "levels": {"sharing": "sync"}}],
    "orders": "all", "tasks": ["slime"], "plan": {"measures": [{"id": "seconds", "test": "anova"}]})"),
                               4);
  EXPECT_THAT(text_of(evidence_of(data)),
              AllOf(HasSubstr("F(1, 2)"), HasSubstr("Welch’s t test"), Not(HasSubstr("Order is left out"))));
}

}  // namespace
}  // namespace tandem::results
