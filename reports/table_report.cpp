#include "reports/table_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "analysis/table/gather.hpp"
#include "reports/formats/csv.hpp"
#include "reports/prose/analysis_method.hpp"
#include "reports/prose/preparation.hpp"
#include "reports/report_folder.hpp"
#include "reports/sections/measure_blocks.hpp"
#include "reports/sections/summary.hpp"
#include "support/text.hpp"

namespace tandem::reports {
namespace {

/// As many as a study can have. Comparisons of pairs grow with the square of this.
constexpr std::size_t max_report_conditions = 64;

/// What a report's tests run on, as it is written for R.
struct Scores {
  analysis::Table table;
  analysis::Request request;
};

/// A column says which rows are kept, if some are not. A report compares levels, so if there is no factor, another
/// column is one with a single level.
Scores scores_of(const analysis::Prepared& prepared) {
  const auto& [labels, rows, covariates] = prepared.observations;
  analysis::Request request = prepared.request;
  const bool some_left_out = !std::ranges::all_of(rows, &analysis::Observation::kept);
  const bool one_group = request.within.empty() && request.between.empty() && !request.test->of_rows;
  const auto cell_of = [](double value) { return std::isnan(value) ? "" : fmt::to_string(value); };
  std::vector<std::string> cells(labels.size());
  std::ranges::transform(labels, cells.begin(), &analysis::Labels::column);
  if (some_left_out) request.where = {{.column = cells.emplace_back(fresh_name("kept", request)), .value = "yes"}};
  if (!request.of_text()) cells.push_back(request.dv);
  for (const analysis::Numbers& column : covariates) cells.push_back(column.column);
  if (one_group) request.between = {cells.emplace_back(fresh_name("Group", request))};

  analysis::Table table{cells};
  for (std::size_t row = 0; row < rows.size(); ++row) {
    cells.clear();
    for (const analysis::Labels& column : labels) cells.push_back(column.at(row));
    if (some_left_out) cells.emplace_back(rows[row].kept ? "yes" : "no");
    if (!request.of_text()) cells.push_back(cell_of(rows[row].value));
    for (const analysis::Numbers& column : covariates) cells.push_back(cell_of(column.of_row[row]));
    if (one_group) cells.emplace_back("All");
    table.add_row(cells);
  }
  return {.table = std::move(table), .request = std::move(request)};
}

Design design_of(const analysis::Sample& sample, const analysis::Request& request) {
  if (const std::size_t cells = cell_count(sample.within) * cell_count(sample.between); cells > max_report_conditions) {
    throw Refusal{
        fmt::format("The factors make {} conditions, and a report's limit is {}. Keep fewer with --where, or "
                    "leave out --out.",
                    cells, max_report_conditions)};
  }
  Design design{.where = request.where};
  for (const auto* factors : {&sample.within, &sample.between}) {
    for (const analysis::Factor& factor : *factors) {
      Variable& variable = design.factors.emplace_back(
          Variable{.id = factor.name, .label = factor.name, .between = factors == &sample.between});
      for (const std::string& level : factor.levels) variable.levels.push_back({.id = level, .label = level});
    }
  }
  return design;
}

std::string table_name(std::size_t place) { return place == 0 ? "" : fmt::format("scores-{}.csv", place + 1); }

/// A test of members or of rows already has both teams and participants.
MeasureFindings findings_of(const Scores& scores, const std::string& unit, std::size_t place) {
  const analysis::Request& request = scores.request;
  const Design design = design_of(*gather(scores.table, request), request);
  MeasureFindings one{.id = request.dv,
                      .label = request.dv,
                      .share = request.test == &analysis::cochran_test && request.team.empty(),
                      .test = request.test,
                      .request = request,
                      .repetition = place,
                      .design = design};
  Inquiry inquiry{.request = request,
                  .design = design,
                  .wording = {.measure = request.dv, .unit = unit},
                  .table = table_name(place)};
  if (!request.test->of_rows) inquiry.request.within = inquiry.request.between = {};
  one.by_unit.push_back(investigate(scores.table, inquiry));
  if (request.of_team_means() && !request.test->of_rows) {
    inquiry.request.team.clear();
    one.by_unit.push_back(investigate(scores.table, inquiry));
  }
  return one;
}

std::string unit_analysed(const analysis::Request& request, const std::string& unit) {
  return request.test->of_rows ? "row" : request.of_team_means() ? "team" : unit;
}

Section data_section(const TableSource& source, std::span<const analysis::Prepared> measures, const Design& design) {
  const std::string unit = unit_analysed(measures.front().request, source.unit);
  std::vector<std::string> notes;
  for (const analysis::Prepared& prepared : measures) {
    std::ranges::copy_if(prepared.notes, std::back_inserter(notes),
                         [&](const std::string& note) { return std::ranges::count(notes, note) == 0; });
  }
  Section section{.title = "The data"};
  Bullets steps{.items = {"Read " + code(source.file.filename().string()) + "."}};
  std::ranges::move(preparation_of(source, notes), std::back_inserter(steps.items));
  for (const auto& [observations, request, own_notes] : measures) {
    const analysis::Sample sample = *gather(observations, request);
    const std::string of = measures.size() > 1 ? " of " + request.dv : "";
    if (!sample.dropped.empty()) {
      steps.items.emplace_back(fmt::format("Left out {} with a missing value{}: {}{}.",
                                           counted(sample.dropped.size(), unit), of,
                                           request.test->of_rows ? "line " : "", listed_briefly(sample.dropped)));
    }
    steps.items.emplace_back(
        fmt::format("Analysed {}{}.", counted(sample.size(), unit), of.empty() ? "" : " for " + request.dv));
  }
  section.add(std::move(steps));

  Grid grid{.title = "The design", .header = {"Factor", "Varies", "Levels"}, .groups = {{}}, .label_columns = 3};
  for (const Variable& factor : design.factors) {
    std::vector<Text> levels;
    levels.reserve(factor.levels.size());
    for (const Variable::Value& level : factor.levels) levels.emplace_back(level.label);
    if (levels.size() < 2) continue;
    grid.groups.front().rows.push_back(
        {factor.label, fmt::format("{} {}s", factor.between ? "Between" : "Within", unit), joined(levels, ", ")});
  }
  section.add_any(std::move(grid));
  return section;
}

}  // namespace

TableFindings table_findings(std::span<const analysis::Prepared> measures, const std::string& unit,
                             analysis::Adjustment across) {
  TableFindings found;
  for (const analysis::Prepared& prepared : measures) {
    Scores scores = scores_of(prepared);
    found.measures.push_back(findings_of(scores, unit, found.measures.size()));
    found.tables.push_back(std::move(scores.table));
  }
  if (measures.size() > 1) correct_across(found.measures, Role::unstated, across);
  return found;
}

std::filesystem::path write_table_report(const TableSource& source, std::span<const analysis::Prepared> measures,
                                         const std::filesystem::path& folder) {
  if (std::error_code error; equivalent(source.file, folder / "tables" / source.file.filename(), error) &&
                             source.file.filename().string().starts_with("scores")) {
    throw Refusal{
        fmt::format("{}: the report would replace this table. Give --out another folder.", source.file.string())};
  }
  const auto [findings, tables] = table_findings(measures, source.unit, source.across);
  const Wording& conventions = findings.front().by_unit.front().wording;
  Section method{.title = "Method (draft)"};
  for (Paragraph& paragraph : analysis_method(findings, conventions)) method.add(std::move(paragraph));
  Section results{.title = "Results"};
  if (findings.size() > 1) results.add_any(tests_grid(findings, Role::unstated));
  Section by_participant = by_participant_section(findings);
  std::vector<std::string> names;
  std::map<std::string, std::string> more_tables;
  for (const MeasureFindings& one : findings) {
    add_prose(results, one);
    add_figures(results, one);
    add_grids(results, one, std::span{one.by_unit}.first(1));
    add_grids(by_participant, one, std::span{one.by_unit}.subspan(1));
    if (!names.empty()) more_tables["tables/" + table_name(names.size())] = to_csv(tables[names.size()]);
    names.push_back(one.label);
  }
  const auto& [observations, request, notes] = measures.front();
  const std::string analysed = counted(gather(observations, request)->size(), unit_analysed(request, source.unit));
  Report report{
      .title = "Analysis of " + listed_briefly(names),
      .subtitle = fmt::format("Results from {}{}", measures.size() > 1 ? "" : analysed + " in ",
                              source.file.filename().string()),
      .sections = {findings_section(findings, {}, conventions), data_section(source, measures, findings.front().design),
                   method, results, by_participant, reproducing_section()}};
  std::erase_if(report.sections, [](const Section& section) { return section.blocks.empty(); });
  return write_folder(report, findings, tables.front(), folder, {}, more_tables);
}

}  // namespace tandem::reports
