#include "harness/results/report.hpp"

#include "harness/results/report/plan_record.hpp"
#include "harness/results/report/run_plan.hpp"
#include "harness/results/report/sections.hpp"
#include "reports/formats/html.hpp"
#include "reports/report_folder.hpp"

namespace tandem::results {

std::filesystem::path write_report(const Dataset& data, const std::filesystem::path& folder) {
  const Evidence evidence = evidence_of(data);
  const Findings findings = run_plan(evidence);
  return write_folder(study_report(evidence, findings, working_section(data, evidence)), findings, evidence.scores,
                      folder, item_analyses(*evidence.study, Responses{evidence}),
                      {{"plan.json", plan_text(*evidence.study)}});
}

std::string report_page(const Dataset& data) {
  const Evidence evidence = evidence_of(data);
  return to_html(study_report(evidence, run_plan(evidence), working_section(data, evidence), Beside::nothing));
}

}  // namespace tandem::results
