#pragma once

#include <vector>

#include "harness/results/report_findings.hpp"
#include "reports/report.hpp"

namespace tandem::results {

/// All that a report is made from: the study and three of its exported tables.
struct Evidence {
  const Study* study = nullptr;
  bool simulated = false;
  analysis::Table participants;
  analysis::Table responses;
  analysis::Table scores;
};

/// The summary, the participants and the method, then the measures.
reports::Report study_report(const Evidence& evidence, const Findings& findings);

/// A section for each questionnaire that the plan draws on, and one for the measures of the trials themselves.
std::vector<reports::Section> measure_sections(const Evidence& evidence, const Findings& findings);

}  // namespace tandem::results
