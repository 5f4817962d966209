#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "harness/results/report_sections.hpp"
#include "reports/apa.hpp"

namespace tandem::results {
namespace {

using analysis::Filter;
using analysis::Table;
using reports::bold;
using reports::Caution;
using reports::counted;
using reports::Grid;
using reports::italic;
using reports::Paragraph;
using reports::Section;
using reports::Text;

/// The different values in a column, other than the empty one, among the rows that pass.
std::set<std::string> distinct(const Table& table, std::string_view name, const std::vector<Filter>& where = {}) {
  const std::size_t column = column_named(table, name);
  std::set<std::string> values;
  for (const std::size_t row : rows_passing(table, where)) values.emplace(table.cell(row, column));
  values.erase("");
  return values;
}

/// ".05"
std::string alpha_of(const Plan& plan) { return fmt::format("{}", plan.alpha).substr(1); }

Text code(std::string text) { return {std::move(text), reports::Style::code}; }

std::vector<Text> cautions_about(const Evidence& evidence) {
  const Study& study = *evidence.study;
  std::vector<Text> cautions;
  if (const std::size_t teams = distinct(evidence.scores, "team").size(); teams < 2) {
    cautions.push_back(bold(teams == 0 ? "No team has finished yet. " : "Only one team has finished. ") +
                       "A test by team needs at least two. Each measure below says what cannot be computed yet.");
  }
  std::vector<std::string> stand_ins;
  for (const Questionnaire* questionnaire : stand_in_questionnaires(study)) stand_ins.push_back(questionnaire->id);
  if (!stand_ins.empty()) {
    cautions.push_back(
        bold("Stand-in wording. ") +
        fmt::format("The questionnaire items in {} are not the published ones, so their scores are not comparable "
                    "with published scores.",
                    reports::listed(stand_ins)));
  }
  const Text remedy = " To separate them, set " + code(R"("tasks": "counterbalanced")") + " in the study.";
  if (task_confounded_with_position(study)) {
    cautions.push_back(bold("Task and position are confounded. ") +
                       "A difference between the tasks cannot be told from learning or fatigue." + remedy);
  }
  if (task_confounded_with_condition(study)) {
    cautions.push_back(bold("Task and condition are confounded. ") +
                       "A difference between the conditions may be one between their tasks." + remedy);
  }
  if (const std::size_t versions = distinct(evidence.participants, "study_version").size(); versions > 1) {
    cautions.push_back(bold("The study changed while it ran. ") +
                       fmt::format("Participants took {} versions of it. They are pooled here, under the latest "
                                   "version’s plan.",
                                   versions));
  }
  return cautions;
}

Text summary_cell(const Finding& finding, const std::string& effect) {
  const auto headline = std::ranges::find(finding.headlines, effect, &Headline::effect);
  if (headline == finding.headlines.end()) return "No test; its section says why";
  Text text = headline->statistics;
  if (headline->p_across) text += "; corrected " + reports::p_clause(*headline->p_across);
  const auto p = headline->p_across ? headline->p_across : headline->p;
  return p && *p < finding.wording.alpha ? text + bold(" *") : text;
}

void add_summary_rows(std::vector<Grid::Row>& rows, const MeasureFindings& one) {
  // Participants are never fewer than teams, so their analysis has every effect that can be computed.
  std::vector<std::string> effects;
  for (const Headline& headline : one.by_unit.back().headlines) effects.push_back(headline.effect);
  if (effects.empty()) effects.emplace_back();
  for (const std::string& effect : effects) {
    const bool only_effect = one.design.factors.size() == 1 && effect == one.design.factors.front().label;
    Grid::Row& row =
        rows.emplace_back(Grid::Row{reports::joined({one.measure.label, only_effect ? "" : effect}, ": ")});
    for (const Finding& finding : one.by_unit) row.push_back(summary_cell(finding, effect));
  }
}

Section summary_section(const Evidence& evidence, const Findings& findings) {
  const Study& study = *evidence.study;
  Grid grid{.title = "The planned tests",
            .header = {"Measure", "By team", "By participant (assumes independence)"},
            .groups = {{.title = "Primary measures"}, {.title = "Secondary measures"}},
            .note = "* " + italic("p") + fmt::format(" < {}.", alpha_of(study.plan)),
            .label_columns = 3};
  if (study.team_size == 1) grid.header = {"Measure", "Result"};
  for (const MeasureFindings& one : findings.measures) {
    if (one.measure.test != PlannedTest::describe) add_summary_rows(grid.groups[one.measure.primary ? 0 : 1].rows, one);
  }
  std::erase_if(grid.groups, [](const Grid::Group& group) { return group.rows.empty(); });

  Section section{.title = "Summary"};
  for (Text& caution : cautions_about(evidence)) section.blocks.emplace_back(Caution{std::move(caution)});
  section.blocks.push_back(grid.groups.empty() ? reports::Block{Paragraph{"The plan has no tests."}} : grid);
  return section;
}

Grid flow_grid(const Evidence& evidence) {
  const Table& people = evidence.participants;
  const auto row = [](const std::string& label, const Table& table, const std::vector<Filter>& where) {
    return Grid::Row{label, std::to_string(distinct(table, "participant", where).size()),
                     std::to_string(distinct(table, "team", where).size())};
  };
  Grid::Group progress{.rows = {row("Consented and started", people, {})}};
  progress.rows.push_back(row("Finished", people, {{"status", "finished"}}));
  std::vector<Filter> unfinished;
  for (const std::string& status : distinct(people, "status")) {
    if (status != "finished") unfinished.push_back({"status", status});
  }
  progress.rows.push_back(unfinished.empty() ? Grid::Row{"Dropped out or still taking part", "0", "0"}
                                             : row("Dropped out or still taking part", people, unfinished));
  const std::set<std::string> reasons = distinct(people, "reason");
  for (const std::string& reason : reasons)
    progress.rows.push_back(row("Excluded: " + reason, people, {{"reason", reason}}));
  if (reasons.empty()) progress.rows.push_back({"Excluded", "0", "0"});
  progress.rows.push_back(row("Analysed", evidence.scores, {}));
  return {.title = "Everyone who consented", .header = {"", "Participants", "Their teams"}, .groups = {progress}};
}

Grid orders_grid(const Evidence& evidence) {
  const Study& study = *evidence.study;
  Grid grid{.title = "The orders",
            .header = {"Order", "Conditions and tasks, in turn", "Teams analysed"},
            .groups = {{}},
            .label_columns = 2};
  for (const Order& order : study.orders) {
    std::vector<Text> trials;
    trials.reserve(order.trials.size());
    for (const Trial& trial : order.trials) {
      trials.emplace_back(
          fmt::format("{} ({})", study.condition(trial.condition).label, study.tasks.at(trial.task).title));
    }
    const std::size_t teams = distinct(evidence.scores, "team", {{"order", order.id}}).size();
    grid.groups.front().rows.push_back({order.id, joined(trials, " → "), std::to_string(teams)});
  }
  return grid;
}

reports::Block timeouts(const Evidence& evidence) {
  std::vector<Text> by_condition;
  for (const Condition& condition : evidence.study->conditions) {
    const auto people = distinct(evidence.scores, "participant", {{"outcome", "timeout"}, {"condition", condition.id}});
    if (people.empty()) continue;
    by_condition.emplace_back(
        fmt::format("{} in {}", reports::listed({people.begin(), people.end()}), condition.label));
  }
  if (by_condition.empty()) return Paragraph{"No analysed trial ran out of time."};
  return Caution{bold("Timeouts. ") +
                 "These participants ran out of time, and count at the limit: " + joined(by_condition, "; ") + "."};
}

Section method_section(const Study& study) {
  const Plan& plan = study.plan;
  Section section{.title = "How the data were analysed"};
  if (study.team_size > 1) {
    section.blocks.emplace_back(Paragraph{
        "The team is the unit of analysis: each test runs on the means of each team’s members. The same test by "
        "participant follows it. That one assumes that partners are independent, which they are not if they share an "
        "outcome or sway each other, and then its " +
        italic("p") + " values are too small."});
  }
  const std::map<SphericityRule, std::string> corrections{
      {SphericityRule::greenhouse_geisser, "the Greenhouse–Geisser correction wherever it is defined"},
      {SphericityRule::huynh_feldt, "the Huynh–Feldt correction wherever it is defined"},
      {SphericityRule::none, "no correction for sphericity"}};
  const std::string across = reports::adjustment_name(adjustment_of(plan.across_primary));
  section.blocks.emplace_back(Paragraph{fmt::format(
      "The study’s plan chose each test. Checks of normality and sphericity are shown, and never change the test. "
      "Tests are two-sided, with α = {}. ANOVAs use type III sums of squares and {}. {} Secondary measures are not "
      "corrected across measures.",
      alpha_of(study.plan), corrections.at(plan.sphericity),
      across.empty()
          ? "The plan makes no correction across its primary measures."
          : fmt::format("The tests of the primary measures are corrected together by {}’s method.", across))});
  section.blocks.emplace_back(Paragraph{"To repeat any analysis, run " + code("tandem analyze") + " on the exported " +
                                        code("scores.csv") + " with its arguments from " + code("results.json") + "."});
  return section;
}

}  // namespace

reports::Report study_report(const Evidence& evidence, const Findings& findings) {
  const std::string participant = evidence.simulated ? "simulated participant" : "participant";
  reports::Report report{.title = evidence.study->title,
                         .subtitle = fmt::format("Results from {} in {}",
                                                 counted(distinct(evidence.scores, "participant").size(), participant),
                                                 counted(distinct(evidence.scores, "team").size(), "team")),
                         .simulated = evidence.simulated,
                         .sections = {summary_section(evidence, findings),
                                      {.title = "Participants",
                                       .blocks = {flow_grid(evidence), orders_grid(evidence), timeouts(evidence)}},
                                      method_section(*evidence.study)}};
  std::ranges::move(measure_sections(evidence, findings), std::back_inserter(report.sections));
  return report;
}

}  // namespace tandem::results
