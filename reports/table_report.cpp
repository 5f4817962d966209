#include "reports/table_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "analysis/table/gather.hpp"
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
  const auto& [labels, rows] = prepared.observations;
  analysis::Request request = prepared.request;
  const bool some_left_out = !std::ranges::all_of(rows, &analysis::Observation::kept);
  const bool one_group = request.within.empty() && request.between.empty();
  std::vector<std::string> cells(labels.size());
  std::ranges::transform(labels, cells.begin(), &analysis::Labels::column);
  if (some_left_out) request.where = {{.column = cells.emplace_back(fresh_name("kept", request)), .value = "yes"}};
  cells.push_back(request.dv);
  if (one_group) request.between = {cells.emplace_back(fresh_name("Group", request))};

  analysis::Table table{cells};
  for (std::size_t row = 0; row < rows.size(); ++row) {
    cells.clear();
    for (const analysis::Labels& column : labels) cells.push_back(column.at(row));
    if (some_left_out) cells.emplace_back(rows[row].kept ? "yes" : "no");
    cells.push_back(std::isnan(rows[row].value) ? "" : fmt::to_string(rows[row].value));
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

/// A test of members already has both teams and participants.
MeasureFindings findings_of(const Scores& scores, const Design& design, const std::string& unit) {
  const analysis::Request& request = scores.request;
  MeasureFindings one{.id = request.dv, .label = request.dv, .test = request.test, .design = design};
  Inquiry inquiry{.request = request, .design = design, .wording = {.measure = request.dv, .unit = unit}};
  inquiry.request.within = inquiry.request.between = {};
  one.by_unit.push_back(investigate(scores.table, inquiry));
  if (request.of_team_means()) {
    inquiry.request.team.clear();
    one.by_unit.push_back(investigate(scores.table, inquiry));
  }
  return one;
}

Section data_section(const TableSource& source, const analysis::Prepared& prepared, const analysis::Sample& sample,
                     const Design& design, const std::string& unit) {
  Section section{.title = "The data"};
  Bullets steps{.items = {"Read " + code(source.file.filename().string()) + "."}};
  std::ranges::move(preparation_of(source, prepared.notes), std::back_inserter(steps.items));
  if (!sample.dropped.empty()) {
    steps.items.emplace_back(fmt::format("Left out {} with a missing value: {}.", counted(sample.dropped.size(), unit),
                                         listed_briefly(sample.dropped)));
  }
  steps.items.emplace_back(fmt::format("Analysed {}.", counted(sample.units.size(), unit)));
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

std::filesystem::path write_table_report(const TableSource& source, const analysis::Prepared& prepared,
                                         const std::filesystem::path& folder) {
  if (std::error_code error; equivalent(source.file, folder / scores_file, error)) {
    throw Refusal{
        fmt::format("{}: the report would replace this table. Give --out another folder.", source.file.string())};
  }
  const Scores scores = scores_of(prepared);
  const analysis::Request& request = scores.request;
  const analysis::Sample sample = *gather(scores.table, request);
  const Design design = design_of(sample, request);
  const std::vector<MeasureFindings> measures{findings_of(scores, design, source.unit)};
  const Wording& conventions = measures.front().by_unit.front().wording;

  Section method{.title = "Method (draft)"};
  for (Paragraph& paragraph : analysis_method(measures, conventions)) method.add(std::move(paragraph));
  Section results{.title = "Results"};
  add_prose(results, measures.front());
  add_figures(results, measures.front());
  const std::span units = measures.front().by_unit;
  add_grids(results, measures.front(), units.first(1));
  Section by_participant = by_participant_section(measures);
  add_grids(by_participant, measures.front(), units.subspan(1));

  const std::string file = source.file.filename().string();
  const std::string analysed = request.of_team_means() ? "team" : source.unit;
  Report report{.title = "Analysis of " + request.dv,
                .subtitle = fmt::format("Results from {} in {}", counted(sample.units.size(), analysed), file),
                .sections = {findings_section(measures, {}, conventions),
                             data_section(source, prepared, sample, design, analysed), method, results, by_participant,
                             reproducing_section()}};
  std::erase_if(report.sections, [](const Section& section) { return section.blocks.empty(); });
  return write_folder(report, measures, scores.table, folder);
}

}  // namespace tandem::reports
