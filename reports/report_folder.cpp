#include "reports/report_folder.hpp"

#include <nlohmann/json.hpp>

#include "reports/csv.hpp"
#include "reports/html.hpp"
#include "reports/latex.hpp"
#include "reports/pdf.hpp"
#include "reports/r_script.hpp"
#include "reports/svg.hpp"
#include "support/files.hpp"

namespace tandem::reports {
namespace {

Json entry_of(const Analysis& one, Role role) {
  std::vector<std::string> arguments = to_arguments(one.request);
  for (const std::string& id : one.excluded) arguments.insert(arguments.end(), {"--exclude", id});
  if (one.averaged) arguments.insert(arguments.end(), {"--aggregate", "mean"});
  arguments.emplace_back("--json");
  return {{"measure", one.request.dv},
          {"unit", one.request.team.empty() ? "participant" : "team"},
          {"exploratory", role == Role::exploratory},
          {"args", arguments},
          {"results", one.results}};
}

void write_figures(const Report& report, const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> files;
  for (const Section& section : report.sections) {
    for (const Block& block : section.blocks) {
      if (const auto* figure = std::get_if<Figure>(&block)) {
        write_file(files.emplace_back(folder / (figure->name + ".svg")), to_svg(*figure, report.simulated));
      }
    }
  }
  for (const std::filesystem::path& file : files) write_pdf_beside(file);
}

}  // namespace

std::filesystem::path write_folder(const Report& report, std::span<const MeasureFindings> measures,
                                   const analysis::Table& scores, const std::filesystem::path& folder,
                                   const ItemAnalyses& items) {
  Json entries = Json::array();
  std::vector<const Analysis*> analyses;
  for (const MeasureFindings& measure : measures) {
    for (const Finding& finding : measure.by_unit) {
      for (const Analysis& one : finding.analyses) {
        entries.push_back(entry_of(one, measure.role));
        analyses.push_back(&one);
      }
    }
  }
  Json results{{"simulated", report.simulated}, {"analyses", entries}};
  for (const Analysis& one : items.analyses) results["reliability"].push_back(entry_of(one, Role::unstated));
  write_file(folder / "results.json", results.dump(2) + '\n');
  if (!items.analyses.empty()) write_file(folder / "tables/items.csv", to_csv(items.table));
  write_file(folder / scores_file, to_csv(scores));
  write_file(folder / "reproduce.R", r_script(analyses, items.analyses, report.simulated));
  write_file(folder / "report.tex", to_latex(report));
  write_file(folder / "report.html", to_html(report));
  write_figures(report, folder / "figures");
  return folder / "report.html";
}

}  // namespace tandem::reports
