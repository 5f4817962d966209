#include "reports/report_folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "reports/formats/csv.hpp"
#include "reports/formats/html.hpp"
#include "reports/formats/latex.hpp"
#include "reports/formats/pdf.hpp"
#include "reports/formats/r_script.hpp"
#include "reports/formats/svg.hpp"
#include "support/files.hpp"
#include "support/fill_folder.hpp"

namespace tandem::reports {
namespace {

Json entry_of(const Analysis& one, Role role) {
  std::vector<std::string> arguments = to_arguments(one.request);
  for (const std::string& id : one.excluded) arguments.insert(arguments.end(), {"--exclude", id});
  if (one.averaged) arguments.insert(arguments.end(), {"--aggregate", "mean"});
  arguments.emplace_back("--json");
  Json entry{{"measure", one.request.dv}, {"unit", one.request.team.empty() ? "participant" : "team"},
             {"role", name_of(role)},     {"exploratory", role == Role::exploratory},
             {"args", arguments},         {"results", one.results}};
  if (!one.table.empty()) entry["table"] = "tables/" + one.table;
  return entry;
}

/// The tests that the findings rest on, with the verdicts that the report gives them.
Json verdicts_of(std::span<const MeasureFindings> measures) {
  Json verdicts = Json::array();
  for (const MeasureFindings& measure : measures) {
    if (measure.role == Role::supplementary) continue;
    const Finding& finding = measure.by_unit.front();
    for (const Headline& one : finding.headlines) {
      verdicts.push_back({{"measure", measure.id},
                          {"role", name_of(measure.role)},
                          {"effect", one.effect},
                          {"p", one.p},
                          {"p_across", one.p_across},
                          {"significant", one.significant(finding.wording.alpha)}});
    }
  }
  return verdicts;
}

/// An earlier report may show someone who has since withdrawn, so none of these may outlive it.
std::vector<std::filesystem::path> leftovers_of_earlier_report(const std::filesystem::path& folder, bool simulated) {
  constexpr std::uintmax_t max_report_mb = 500;
  const Result<std::string> page = read_file(folder / "report.html", max_report_mb);
  const Result<std::string> results = read_file(folder / "results.json", max_report_mb);
  if (!page || !results) return {};
  if (simulated && results->find(R"("simulated": false)") != std::string::npos) {
    throw Refusal{fmt::format(
        "{}: this folder holds a report of real data, which a simulated one must not replace. Choose another.",
        folder.string())};
  }
  std::vector<std::filesystem::path> files;
  for (const char* name : {items_file, ratings_file, codes_file, occasions_file})
    files.push_back(folder / "tables" / name);
  std::error_code none_there;
  for (std::size_t number = 2; results->find(fmt::format(R"("tables/scores-{}.csv")", number)) != std::string::npos;
       ++number)
    files.push_back(folder / "tables" / fmt::format("scores-{}.csv", number));
  for (const std::filesystem::path& file : std::filesystem::directory_iterator{folder / "figures", none_there}) {
    if (page->find(fmt::format(R"(href="figures/{}")", file.filename().string())) != std::string::npos)
      files.push_back(file);
  }
  return files;
}

/// Returns whether they have PDFs too.
bool write_figures(const Report& report, const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> files;
  for (const Section& section : report.sections) {
    for (const Block& block : section.blocks) {
      if (const auto* figure = std::get_if<Figure>(&block)) {
        write_file(files.emplace_back(folder / (figure->name + ".svg")), to_svg(*figure, report.simulated));
      }
    }
  }
  return std::ranges::all_of(files, write_pdf_beside);
}

void write_texts(const Report& report, std::span<const MeasureFindings> measures, const analysis::Table& scores,
                 const std::filesystem::path& folder, const Reliabilities& items) {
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
  Json results{{"simulated", report.simulated}, {"findings", verdicts_of(measures)}, {"analyses", entries}};
  for (const Analysis& one : items.analyses) results["reliability"].push_back(entry_of(one, Role::unstated));
  write_file(folder / "results.json", results.dump(2) + '\n');
  for (const auto& [name, table] : items.tables) write_file(folder / "tables" / name, to_csv(table));
  write_file(folder / scores_file, to_csv(scores));
  write_file(folder / "reproduce.R", r_script(analyses, items.analyses, report.simulated));
  write_file(folder / "report.tex", to_latex(report));
  write_file(folder / "report.html", to_html(report, FigureLinks::yes));
}

}  // namespace

std::filesystem::path write_folder(const Report& report, std::span<const MeasureFindings> measures,
                                   const analysis::Table& scores, const std::filesystem::path& folder,
                                   const Reliabilities& items, const std::map<std::string, std::string>& more_files) {
  bool with_pdfs = false;
  const auto write = [&](const std::filesystem::path& draft) {
    write_texts(report, measures, scores, draft, items);
    for (const auto& [name, text] : more_files) write_file(draft / name, text);
    with_pdfs = write_figures(report, draft / "figures");
  };
  fill_folder(folder, write, leftovers_of_earlier_report(folder, report.simulated));
  if (!with_pdfs) {
    throw Refusal{fmt::format(
        "{}: rsvg-convert is not installed, so the report has no PDF figures. Debian has it in librsvg2-bin.",
        folder.string())};
  }
  return folder / "report.html";
}

}  // namespace tandem::reports
