#include <fmt/format.h>

#include <algorithm>

#include "harness/results/report/attrition.hpp"
#include "harness/results/report/coding.hpp"
#include "harness/results/report/judges.hpp"
#include "harness/results/report/plan_record.hpp"
#include "harness/results/report/run_plan.hpp"
#include "harness/results/report/sections.hpp"
#include "reports/sections/summary.hpp"
#include "support/text.hpp"

namespace tandem::results {
namespace {

using reports::bold;
using reports::code;
using reports::Text;

std::vector<Text> cautions_about(const Evidence& evidence) {
  const Study& study = *evidence.study;
  std::vector<Text> cautions;
  if (const std::optional<std::string> why = why_nothing_is_analysed(evidence)) {
    cautions.push_back(bold("There are no results. ") + *why);
  } else if (distinct(evidence.scores, "team").size() == 1) {
    cautions.push_back(
        bold(study.team_size > 1 ? "Only one team is analysed. " : "Only one participant is analysed. ") +
        "A test needs at least two.");
  }
  if (std::optional<Text> unfinished = judging_caution(evidence)) cautions.push_back(*std::move(unfinished));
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
    cautions.push_back(
        bold("The study changed while it ran. ") +
        fmt::format("Participants took {} versions of it. They are pooled here, under the plan of version {}.",
                    versions, evidence.version));
  }
  if (!exploratory_measures(study, *evidence.latest).empty()) {
    cautions.push_back(bold("The plan changed after it was fixed. ") +
                       "These findings follow the fixed plan. The appendix has the later analyses, as exploratory.");
  }
  return cautions;
}

reports::Section reproducing_elsewhere() {
  return {.title = "Reproducing this report",
          .blocks = {reports::Paragraph{"This page comes alone. " + reports::code("tandem report") +
                                        " writes it into a folder with its tables, figures and plan, the unrounded "
                                        "results, and an R script that computes them again."}},
          .appendix = true};
}

}  // namespace

reports::Report study_report(const Evidence& evidence, const Findings& findings, reports::Section working,
                             Beside beside) {
  const Study& study = *evidence.study;
  const Responses responses{evidence};
  std::vector<reports::Section> sections{
      findings_section(findings, cautions_about(evidence), conventions_of(study.plan)),
      participants_section(evidence, responses),
      method_section(evidence, findings),
      primary_section(findings),
      secondary_section(evidence, findings),
      judges_section(evidence),
      coding_section(evidence),
      design_section(evidence, responses),
      plan_section(evidence, beside)};
  std::ranges::move(measure_sections(evidence, responses, findings), std::back_inserter(sections));
  sections.insert(sections.end(),
                  {supplementary_section(findings), reports::by_participant_section(findings),
                   reliability_section(study, responses), exploratory_section(evidence, findings),
                   answers_section(study, responses), std::move(working),
                   beside == Beside::its_files ? reports::reproducing_section() : reproducing_elsewhere()});
  std::erase_if(sections, [](const reports::Section& section) { return section.blocks.empty(); });

  const std::string participant = evidence.simulated ? "simulated participant" : "participant";
  return {.title = evidence.latest->title,
          .subtitle = fmt::format("Results from {} in {}",
                                  counted(distinct(evidence.scores, "participant").size(), participant),
                                  counted(distinct(evidence.scores, "team").size(), "team")),
          .simulated = evidence.simulated,
          .sections = std::move(sections)};
}

}  // namespace tandem::results
