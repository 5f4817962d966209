#include "harness/results/report/scale_figures.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/table/lookup.hpp"
#include "harness/results/report/design.hpp"
#include "harness/results/report/run_plan.hpp"
#include "reports/figures/figures.hpp"
#include "reports/figures/likert_chart.hpp"
#include "reports/figures/means_panels.hpp"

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

}  // namespace

std::optional<reports::Figure> dimensions_figure(const Evidence& evidence, const Scale& scale, const Measures& tested) {
  const Study& study = *evidence.study;
  const bool by_team = study.team_size > 1;
  const reports::Design whole = design_of(study, column_called(study, scale.id));
  reports::MeansChart chart{.axis = "Weighted score"};
  for (const Dimension& dimension : scale.dimensions) {
    const std::string id = dimension_column(scale, dimension, "weighted");
    const reports::Design own = design_of(study, column_called(study, id));
    const auto one = std::ranges::find(tested, id, &reports::MeasureFindings::id);
    const bool has_test = one != tested.end() && (*one)->test != &analysis::describe_test;
    // A blank column for each condition that does not ask it lines a panel up with its neighbours.
    const bool lines_up =
        std::ranges::equal(own.factors, whole.factors, {}, &reports::Variable::id, &reports::Variable::id);
    const reports::Finding finding = has_test ? (*one)->by_unit.front() : described(evidence, id, own, by_team);
    std::ranges::move(panels_of(lines_up ? whole : own, finding, dimension.label), std::back_inserter(chart.panels));
  }
  return figure_of(chart, scale.id + "-factors", scale.label + ": weighted factor scores",
                   by_team ? "team" : "participant");
}

std::optional<reports::Figure> likert_figure(const Evidence& evidence, const Item& item, const Measures& items) {
  reports::LikertChart chart{.points = points_of(item)};
  bool any_answer = false;
  for (const reports::MeasureFindings* one : items) {
    auto& group = chart.groups.emplace_back(reports::LikertChart::Group{.title = one->label});
    const analysis::Table& table = evidence.table_of(*evidence.study, one->id);
    const std::size_t column = column_named(table, one->id);
    for (const reports::Slice& cell : one->design.cells()) {
      std::vector<std::size_t> counts(chart.points.size());
      for (const std::size_t row : rows_passing(table, cell.where)) {
        const std::optional<double> answer = analysis::to_number(table.cell(row, column));
        if (!answer || *answer < item.min || *answer > item.max) continue;  // A later version may have more points.
        ++counts.at(static_cast<std::size_t>(*answer - item.min));
        any_answer = true;
      }
      group.bars.push_back({.label = cell.cells.front(), .counts = std::move(counts)});
    }
  }
  if (!any_answer) return std::nullopt;
  return reports::Figure{.name = items.front()->id + "-likert",
                         .title = &evidence.table_of(*evidence.study, items.front()->id) == &evidence.scores
                                      ? "Participants’ ratings in each condition"
                                      : "Participants’ ratings",
                         .drawing = draw(chart),
                         .note = fmt::format("Each bar shows the share of {} each answer, centred on the middle of the "
                                             "scale. The numbers in it count them.",
                                             evidence.study->repeats > 1 ? "ratings, over all trials, that had"
                                                                         : "participants who gave")};
}

}  // namespace tandem::results
