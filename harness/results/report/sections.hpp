#pragma once

#include <vector>

#include "harness/results/report/evidence.hpp"
#include "reports/report.hpp"
#include "reports/report_folder.hpp"

namespace tandem::results {

/// Whether a report is in its folder, and so can point to the files there.
enum class Beside : bool { nothing, its_files };

/// The findings, then the sections below in this order. One with nothing to show has no blocks, and is left out.
/// `working` is passed in because it alone needs more than the evidence.
reports::Report study_report(const Evidence& evidence, const Findings& findings, reports::Section working = {},
                             Beside beside = Beside::its_files);

/// Who came, how they came in, and what became of them.
reports::Section participants_section(const Evidence& evidence, const Responses& responses);
/// For the appendix: the flow of participants, their first answers, the orders, and the irregular trials.
reports::Section design_section(const Evidence& evidence, const Responses& responses);
/// A draft for a paper, from the log.
reports::Section method_section(const Evidence& evidence, const Findings& findings);
reports::Section plan_section(const Evidence& evidence, Beside beside = Beside::its_files);
/// Sentences and a figure for each primary measure.
reports::Section primary_section(const Findings& findings);
/// A table of the secondary measures' means, and one of their tests.
reports::Section secondary_section(const Evidence& evidence, const Findings& findings);
/// The tests of totals over conditions that ask different parts of them.
reports::Section supplementary_section(const Findings& findings);
/// In full: one for each questionnaire that the plan draws on, and one for the measures of the trials themselves.
std::vector<reports::Section> measure_sections(const Evidence& evidence, const Responses& responses,
                                               const Findings& findings);
reports::Section reliability_section(const Study& study, const Responses& responses);
/// The use of features, and each team's timeline and final trees.
reports::Section working_section(const Dataset& data, const Evidence& evidence);
/// Measures by position, then what was added to the plan or changed after it was fixed.
reports::Section exploratory_section(const Evidence& evidence, const Findings& findings);
/// What was asked once after the trials began, and everything that was typed.
reports::Section answers_section(const Study& study, const Responses& responses);

/// The analyses that the reliability section shows, with the answers that they take.
reports::Reliabilities item_analyses(const Study& study, const Responses& responses);

/// The rules for leaving a team out, as a sentence.
std::string exclusion_sentence(const Study& study);

/// A questionnaire's own title is written for participants, and may hide what it measures.
std::string title_of(const Questionnaire& questionnaire);

}  // namespace tandem::results
