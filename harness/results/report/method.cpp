#include "harness/results/report/method.hpp"

#include <fmt/format.h>

#include "harness/results/report/coding.hpp"
#include "harness/results/report/judges.hpp"
#include "harness/results/report/run_plan.hpp"
#include "harness/results/report/sections.hpp"
#include "reports/prose/analysis_method.hpp"
#include "support/text.hpp"

namespace tandem::results {
namespace {

std::string factors_in_words(const Study& study) {
  if (study.conditions.size() == 1) return "There was one condition.";
  std::vector<std::string> factors;
  for (const Factor& factor : study.factors) {
    std::vector<std::string> levels;
    for (const Level& level : factor.levels) levels.push_back(level.label);
    factors.push_back(fmt::format("{} ({}) varied {} {}", factor.label, fmt::join(levels, ", "),
                                  factor.between ? "between" : "within",
                                  study.team_size > 1 ? "teams" : "participants"));
  }
  return (factors.size() > 1 ? fmt::format("There were {} factors: ", factors.size()) : "There was one factor: ") +
         reports::listed(factors) + ".";
}

std::string team_sizes_by_level(const Study& study) {
  if (study.team_sizes().size() == 1) return {};
  std::vector<std::string> sizes;
  for (const Order& order : study.orders) {
    const Levels levels = study.between_levels(order);
    std::vector<std::string> labels;
    for (const Factor& factor : study.factors) {
      if (factor.between) labels.push_back(std::ranges::find(factor.levels, levels.at(factor.id), &Level::id)->label);
    }
    const std::string size =
        fmt::format("{} in {}", counted(study.team_size_in(order), "member"), fmt::join(labels, ", "));
    if (std::ranges::count(sizes, size) == 0) sizes.push_back(size);
  }
  return fmt::format("A team had {}.", reports::listed(sizes));
}

reports::Text analysis_text(const Evidence& evidence, const Findings& findings) {
  const Plan& plan = evidence.study->plan;
  std::vector<reports::Text> sentences{evidence.fixed ? "The plan was fixed when the first participant consented." : "",
                                       exclusion_sentence(*evidence.study)};
  for (const reports::Paragraph& paragraph : analysis_method(findings, conventions_of(plan)))
    sentences.push_back(paragraph.text);
  return joined(sentences, " ");
}

}  // namespace

std::string design_text(const Study& study) {
  return paragraph_of(
      {factors_in_words(study), team_sizes_by_level(study),
       study.repeats == 1
           ? ""
           : fmt::format("Each condition had {} trials in a row, and each person’s mean over them was analysed.",
                         study.repeats)});
}

reports::Section method_section(const Evidence& evidence, const Findings& findings) {
  const AsRun run{evidence};
  References references;
  reports::Section section{.title = "Method"};
  if (run.teams().empty()) {
    section.add(reports::Caution{"With nobody to analyse, this describes the study as it is defined."});
  }
  const auto add = [&](const char* title, const reports::Text& text) {
    if (!text.empty()) section.add(reports::Paragraph{reports::bold(title) + " " + text});
  };
  add("Design.", paragraph_of({run.by_version(design_text), counterbalancing_text(run, references), roles_text(run)}));
  add("Apparatus and tasks.", paragraph_of({run.by_version(apparatus_text), partners_text(evidence, run)}));
  add("Procedure.", procedure_text(evidence, run));
  add("Measures.", measures_text(evidence, run, findings, references));
  add("Judging.", judging_in_words(evidence));
  add("Coding.", coding_in_words(evidence));
  add("Analysis.", analysis_text(evidence, findings));
  add("References.", references.list());
  return section;
}

}  // namespace tandem::results
