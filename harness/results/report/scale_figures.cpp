#include "harness/results/report/scale_figures.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/results/report/design.hpp"
#include "harness/results/report/run_plan.hpp"
#include "reports/figures.hpp"
#include "reports/likert_chart.hpp"

namespace tandem::results {
namespace {

std::vector<std::string> points_of(const Item& item) {
  std::vector<std::string> points(static_cast<std::size_t>(item.max - item.min) + 1);
  for (std::size_t point = 0; point < points.size(); ++point) {
    points[point] = fmt::format("{}", item.min + static_cast<double>(point));
    if (item.labels.size() == points.size()) points[point] += " " + item.labels[point];
  }
  if (item.labels.size() == 2 && points.size() > 2) {
    points.front() += " " + item.labels.front();
    points.back() += " " + item.labels.back();
  }
  return points;
}

/// Gives a panel that lacks some conditions a blank column for each, so that it lines up with its neighbours.
reports::MeansChart::Panel aligned_with(reports::MeansChart::Panel panel,
                                        std::vector<reports::MeansChart::Column> all) {
  std::vector<std::size_t> places;
  for (reports::MeansChart::Column& column : all) column.values.clear();
  for (const reports::MeansChart::Column& column : panel.columns) {
    const auto same = std::ranges::find_if(
        all, [&](const auto& other) { return other.label == column.label && other.group == column.group; });
    if (same == all.end()) return panel;
    *same = column;
    places.push_back(static_cast<std::size_t>(same - all.begin()));
  }
  for (reports::MeansChart::Bracket& bracket : panel.brackets) {
    bracket.from = places.at(bracket.from);
    bracket.to = places.at(bracket.to);
  }
  panel.columns = std::move(all);
  return panel;
}

}  // namespace

std::optional<reports::Figure> dimensions_figure(const Evidence& evidence, const Scale& scale, const Measures& tested) {
  const Study& study = *evidence.study;
  const bool by_team = study.team_size > 1;
  const auto describing = [&](const std::string& id) {
    return described(evidence, id, design_of(study, column_called(study, id)), by_team);
  };
  const std::vector<reports::MeansChart::Column> all = panel_of(describing(scale.id), "").columns;
  reports::MeansChart chart{.axis = "Weighted score"};
  for (const Dimension& dimension : scale.dimensions) {
    const std::string id = dimension_column(scale, dimension, "weighted");
    const auto one = std::ranges::find(tested, id, &reports::MeasureFindings::id);
    const bool has_test = one != tested.end() && (*one)->test != analysis::Test::describe;
    chart.panels.push_back(
        aligned_with(panel_of(has_test ? (*one)->by_unit.front() : describing(id), dimension.label), all));
  }
  return figure_of(chart, scale.id + "-factors", scale.label + ": weighted factor scores",
                   by_team ? "teams" : "participants");
}

std::optional<reports::Figure> likert_figure(const Evidence& evidence, const Item& item, const Measures& items) {
  reports::LikertChart chart{.points = points_of(item)};
  bool any_answer = false;
  for (const reports::MeasureFindings* one : items) {
    auto& group = chart.groups.emplace_back(reports::LikertChart::Group{.title = one->label});
    for (const reports::SliceFinding& cell : described(evidence, one->id, one->design, false).slices) {
      std::vector<std::size_t> counts(chart.points.size());
      for (std::size_t point = 0; point < counts.size() && !cell.values.empty(); ++point) {
        const double answer = item.min + static_cast<double>(point);
        counts[point] = static_cast<std::size_t>(std::ranges::count(cell.values.front().values, answer));
        any_answer = true;
      }
      group.bars.push_back({.label = cell.slice.cells.front(), .counts = std::move(counts)});
    }
  }
  if (!any_answer) return std::nullopt;
  return reports::Figure{.name = items.front()->id + "-likert",
                         .title = "Participants’ ratings in each condition",
                         .drawing = draw(chart),
                         .note =
                             "Each bar shows the share of participants who gave each answer, centred on the middle "
                             "of the scale. The numbers in it count them."};
}

}  // namespace tandem::results
