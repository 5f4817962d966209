#include "harness/results/report_figures.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "reports/likert_chart.hpp"
#include "reports/means_chart.hpp"

namespace tandem::results {
namespace {

using reports::Figure;
using reports::MeansChart;

/// Each cell of the design once, with its values if it has any.
std::vector<MeansChart::Column> columns_of(const Finding& finding) {
  std::vector<MeansChart::Column> columns;
  for (const SliceFinding& found : finding.slices) {
    if (found.slice.factor.id != finding.slices.front().slice.factor.id) break;
    for (const Level& level : found.slice.factor.levels) {
      const auto values = std::ranges::find(found.values, level.id, &analysis::LevelValues::level);
      columns.push_back({level.label, values == found.values.end() ? std::vector<double>{} : values->values});
    }
  }
  return columns;
}

MeansChart::Panel panel_of(const Finding& finding, std::string title) {
  MeansChart::Panel panel{.title = std::move(title), .columns = columns_of(finding)};
  for (const SliceFinding& found : finding.slices) {
    const auto column_of = [&](const std::string& level) {
      const auto column = std::ranges::find(panel.columns, found.wording.level(level), &MeansChart::Column::label);
      return static_cast<std::size_t>(column - panel.columns.begin());
    };
    for (const analysis::Comparison& pair : found.results.comparisons) {
      const auto [from, to] = std::minmax({column_of(pair.a), column_of(pair.b)});
      if (!pair.p_adjusted || to == panel.columns.size()) continue;
      panel.brackets.push_back(
          {.from = from, .to = to, .p = *pair.p_adjusted, .significant = *pair.p_adjusted < found.wording.alpha});
    }
  }
  // More than the three pairs of three levels would bury the ones that differ.
  if (panel.brackets.size() > 3) std::erase_if(panel.brackets, [](const auto& one) { return !one.significant; });
  return panel;
}

std::optional<Figure> figure_of(const MeansChart& chart, std::string name, std::string title, std::string_view points) {
  const auto has_values = [](const MeansChart::Panel& panel) {
    return std::ranges::any_of(panel.columns, [](const auto& column) { return !column.values.empty(); });
  };
  if (std::ranges::none_of(chart.panels, has_values)) return std::nullopt;
  return Figure{
      .name = std::move(name),
      .title = std::move(title),
      .drawing = draw(chart),
      .note = fmt::format("Dots are {}. Squares are means, with 95% confidence intervals. Brackets give the ", points) +
              reports::italic("p") +
              " of comparisons of pairs, adjusted as in their table; significant ones are bold."};
}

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

std::optional<Figure> means_figure(const MeasureFindings& one) {
  const bool both = one.by_unit.size() > 1;
  MeansChart chart{.axis = one.measure.label + (one.measure.id.starts_with("seconds") && !one.column ? " (s)" : "")};
  for (const Finding& finding : one.by_unit) {
    const char* title = finding.by_team ? "By team" : "By participant (assumes independence)";
    chart.panels.push_back(panel_of(finding, both ? title : ""));
  }
  return figure_of(chart, one.measure.id, one.measure.label + " in each condition",
                   both ? "teams or participants" : "participants");
}

std::optional<Figure> dimensions_figure(const Scale& scale, const Measures& dimensions) {
  if (dimensions.empty()) return std::nullopt;
  MeansChart chart{.axis = "Weighted score"};
  for (const MeasureFindings* one : dimensions)
    chart.panels.push_back(panel_of(one->by_unit.front(), one->measure.label));
  const bool by_team = std::ranges::all_of(dimensions, [](const auto* one) { return one->by_unit.front().by_team; });
  return figure_of(chart, scale.id + "-factors", scale.label + ": weighted factor scores",
                   by_team ? "teams" : "the units analysed");
}

std::optional<Figure> likert_figure(const Item& item, const Measures& items) {
  reports::LikertChart chart{.points = points_of(item)};
  bool any_answer = false;
  for (const MeasureFindings* one : items) {
    auto& group = chart.groups.emplace_back(reports::LikertChart::Group{.title = one->measure.label});
    for (const auto& [label, values] : columns_of(one->by_unit.back())) {
      std::vector<std::size_t> counts(chart.points.size());
      for (std::size_t point = 0; point < counts.size(); ++point) {
        counts[point] = static_cast<std::size_t>(std::ranges::count(values, item.min + static_cast<double>(point)));
      }
      group.bars.push_back({.label = label, .counts = std::move(counts)});
      any_answer = any_answer || !values.empty();
    }
  }
  if (!any_answer) return std::nullopt;
  return Figure{.name = items.front()->measure.id + "-likert",
                .title = "Participants’ ratings in each condition",
                .drawing = draw(chart),
                .note =
                    "Each bar shows the share of participants who gave each answer, centred on the middle of the "
                    "scale. The numbers in it count them."};
}

}  // namespace tandem::results
