#include "harness/results/report.hpp"

#include <nlohmann/json.hpp>

#include "harness/results/report_sections.hpp"
#include "harness/results/tables.hpp"
#include "reports/html.hpp"
#include "support/files.hpp"

namespace tandem::results {
namespace {

Json results_json(const Findings& findings, bool simulated) {
  Json analyses = Json::array();
  for (const auto& [request, results] : findings.analyses) {
    std::vector<std::string> arguments = to_arguments(request);
    arguments.emplace_back("--json");
    analyses.push_back({{"measure", request.dv},
                        {"unit", request.team.empty() ? "participant" : "team"},
                        {"args", arguments},
                        {"results", results}});
  }
  return {{"simulated", simulated}, {"analyses", analyses}};
}

}  // namespace

std::filesystem::path write_report(const Dataset& data, const std::filesystem::path& folder) {
  const Evidence evidence{.study = &data.study(),
                          .simulated = data.simulated(),
                          .participants = participants_table(data),
                          .responses = responses_table(data),
                          .scores = scores_table(data)};
  const Findings findings = run_plan(data.study(), evidence.scores);
  write_file(folder / "results.json", results_json(findings, data.simulated()).dump(2) + '\n');
  return write_html(study_report(evidence, findings), folder);
}

}  // namespace tandem::results
