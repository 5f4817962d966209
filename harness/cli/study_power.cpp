#include "harness/cli/study_power.hpp"

#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "harness/study/definition/study_files.hpp"
#include "reports/figures/plots.hpp"
#include "reports/formats/csv.hpp"
#include "reports/formats/html.hpp"
#include "reports/formats/svg.hpp"
#include "reports/formats/terminal.hpp"
#include "reports/prose/words.hpp"
#include "support/files.hpp"
#include "support/json.hpp"

namespace tandem::cli {
namespace {

using pilot::PowerCurves;

constexpr double usual_power = 0.8;

std::string name_of_curve(const PowerCurves::Curve& curve) { return curve.label + ": " + curve.effect; }

reports::Grid power_grid(const PowerCurves& found, const Study& study, std::size_t runs) {
  reports::Grid grid{
      .title = fmt::format("Power against the number of {} analysed", study.team_size > 1 ? "teams" : "participants"),
      .header = {""},
      .groups = {{}},
      .note =
          fmt::format("Each is the share of {} simulated studies in which the plan found the effect, at α = {} and "
                      "after any correction across the primary measures. Its margin of error is at most {:.0f} points, "
                      "and it is only as good as the assumptions under \"pilot\" in study.json. Where they have no "
                      "effect, it is the chance of a false finding.",
                      runs, study.plan.alpha, std::hypot(98 / std::sqrt(static_cast<double>(runs)), 3))};
  for (const std::size_t teams : found.teams) grid.header.emplace_back(std::to_string(teams));
  for (const PowerCurves::Curve& curve : found.curves) {
    reports::Grid::Row& row = grid.groups.front().rows.emplace_back(1, name_of_curve(curve));
    for (const double power : curve.power) row.emplace_back(reports::decimal(100 * power, 0) + "%");
  }
  return grid;
}

reports::Figure power_figure(const PowerCurves& found, const reports::Grid& grid, const Study& study) {
  analysis::PointsPlot plot{.x_axis = study.team_size > 1 ? "Teams analysed" : "Participants analysed",
                            .y_axis = "Power",
                            .references = {usual_power},
                            .y_range = 1};
  for (const PowerCurves::Curve& curve : found.curves) {
    plot.series.push_back({.label = name_of_curve(curve)});
    for (std::size_t point = 0; point < found.teams.size(); ++point)
      plot.series.back().points.push_back({.x = static_cast<double>(found.teams[point]), .y = curve.power[point]});
  }
  return reports::figure_of(
      {.name = "curves", .title = grid.title, .note = "The dashed line is a power of .80.", .content = plot}, "power");
}

}  // namespace

void print_study_power(const std::filesystem::path& study, const pilot::PowerOptions& options, bool as_json,
                       std::filesystem::path folder) {
  const Study read = *parse_study(*read_checked_study(study));
  const PowerCurves found = power_curves(read, options);
  const reports::Grid grid = power_grid(found, read, options.runs);
  analysis::Table table{{"measure", "effect", "teams", "power", "simulated"}};
  Json rows = Json::array();
  for (const PowerCurves::Curve& curve : found.curves) {
    for (std::size_t point = 0; point < found.teams.size(); ++point) {
      table.add_row({curve.measure, curve.effect, std::to_string(found.teams[point]),
                     fmt::to_string(curve.power[point]), "true"});
      rows.push_back({{"measure", curve.measure},
                      {"effect", curve.effect},
                      {"teams", found.teams[point]},
                      {"power", curve.power[point]}});
    }
  }
  fmt::print("{}", as_json ? Json{{"simulated", true}, {"runs", options.runs}, {"table", rows}}.dump(2) + '\n'
                           : reports::to_string(grid));
  reports::Section section{.title = "Power"};
  for (const std::string& note : found.notes) {
    fmt::print(stderr, "{}\n", reports::printable(note));
    section.add(reports::Caution{note});
  }
  const reports::Figure figure = power_figure(found, grid, read);
  section.add(figure);
  section.add(grid);

  if (folder.empty()) folder = study / "power";
  write_file(folder / "power.csv", reports::to_csv(table));
  write_file(folder / "power.svg", to_svg(figure, true));
  write_file(folder / "power.html",
             to_html(reports::Report{
                 .title = read.title, .subtitle = "The power of its plan", .simulated = true, .sections = {section}}));
  fmt::print(stderr, "Table and figure: {}\n", (folder / "power.html").string());
}

}  // namespace tandem::cli
