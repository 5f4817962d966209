#pragma once

// The parts of the Method, each in a file method_NAME.cpp.

#include <string>

#include "harness/results/report/as_run.hpp"
#include "harness/results/report/references.hpp"

namespace tandem::results {

/// The factors, the sizes of teams and the repeats.
std::string design_text(const Study& study);

/// The orders of conditions and of tasks, as the analysed teams met them.
std::string counterbalancing_text(const AsRun& run, References& references);

/// The members' roles, and whether they swapped.
std::string roles_text(const AsRun& run);

/// The editor or outside tool, the tasks, and what set the conditions apart.
std::string apparatus_text(const Study& study);

/// What filled a condition's further seat, and what participants were told of it. Nothing if it has none.
std::vector<std::string> partner_in(const Condition& condition);
/// The trials of each condition in which such a partner failed, and whether it was simulated.
std::string partners_text(const Evidence& evidence, const AsRun& run);

/// The steps, the time limit, and the trials that did not simply end within it.
std::string procedure_text(const Evidence& evidence, const AsRun& run);

/// "the CSI questionnaire", "the paired comparisons of the CSI"
std::string questionnaire_name(const Study& study, const Questionnaire& questionnaire);

/// What was measured, and with which instruments.
std::string measures_text(const Evidence& evidence, const AsRun& run, const Findings& findings, References& references);

}  // namespace tandem::results
