#include "harness/results/report.hpp"

#include "harness/results/report/coding.hpp"
#include "harness/results/report/judges.hpp"
#include "harness/results/report/plan_record.hpp"
#include "harness/results/report/run_plan.hpp"
#include "harness/results/report/sections.hpp"
#include "reports/formats/csv.hpp"
#include "reports/formats/html.hpp"
#include "reports/report_folder.hpp"

namespace tandem::results {

std::filesystem::path write_report(const Dataset& data, const std::filesystem::path& folder) {
  const Evidence evidence = evidence_of(data);
  const Findings findings = run_plan(evidence);
  std::map<std::string, std::string> more_files{{"plan.json", plan_text(*evidence.study)}};
  if (evidence.occasions.row_count() > 0)
    more_files[std::string{"tables/"} + reports::occasions_file] = reports::to_csv(evidence.occasions);
  reports::Reliabilities reliabilities = item_analyses(*evidence.study, Responses{evidence});
  add_judges_agreement(reliabilities, evidence);
  add_coders_agreement(reliabilities, evidence);
  return write_folder(study_report(evidence, findings, working_section(data, evidence)), findings, evidence.scores,
                      folder, reliabilities, more_files);
}

std::string report_page(const Dataset& data) {
  const Evidence evidence = evidence_of(data);
  return to_html(study_report(evidence, run_plan(evidence), working_section(data, evidence), Beside::nothing));
}

}  // namespace tandem::results
