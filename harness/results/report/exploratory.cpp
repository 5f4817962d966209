#include <fmt/format.h>

#include <algorithm>

#include "harness/results/report/design.hpp"
#include "harness/results/report/like_parts.hpp"
#include "harness/results/report/occasions.hpp"
#include "harness/results/report/plan_record.hpp"
#include "harness/results/report/run_plan.hpp"
#include "harness/results/report/sections.hpp"
#include "reports/figures/figures.hpp"
#include "reports/figures/means_panels.hpp"
#include "reports/sections/measure_blocks.hpp"

namespace tandem::results {
namespace {

/// As many as fit on a page.
constexpr std::size_t panels_in_a_figure = 9;

/// Those that every condition has, so that each position pools the same conditions. A scale stands for its parts.
bool worth_following(const Study& study, const reports::MeasureFindings& one) {
  const auto column = column_called(study, one.id);
  const bool part_of_scale =
      column && !column->questionnaire.empty() && column->item.empty() &&
      std::ranges::count(study.questionnaires.at(column->questionnaire).scales, column->stem, &Scale::id) == 0;
  return one.decides() && one.repetition == 0 && !one.request.of_text() && !is_by_occasion(column) &&
         !one.by_unit.back().headlines.empty() && !unlike_parts(study, one.id) && not_asked_in(study, column).empty() &&
         (!part_of_scale || one.role == reports::Role::primary);
}

void add_position_figures(reports::Section& section, const Evidence& evidence, const Findings& findings) {
  const Study& study = *evidence.study;
  reports::Variable position{.id = "position"};
  for (std::size_t trial = 1; trial <= study.orders.front().trials.size(); ++trial) {
    position.levels.push_back({.id = std::to_string(trial), .label = fmt::format("Trial {}", trial)});
  }
  std::vector<reports::MeansChart> charts;
  for (const reports::MeasureFindings& one : findings) {
    if (position.levels.size() < 2 || !worth_following(study, one)) continue;
    if (charts.empty() || charts.back().panels.size() == panels_in_a_figure)
      charts.push_back({.one_scale = false, .sequence = true});
    const reports::Design design{.factors = {position}};
    charts.back().panels.push_back(
        panels_of(design, described(evidence, one.id, design, study.team_size > 1), axis_of(one)).front());
  }
  if (charts.empty()) return;
  section.add(reports::Heading{"Learning and fatigue"});
  section.add(reports::Paragraph{fmt::format(
      "Each trial pools the conditions that came at that position, so a trend suggests learning or fatigue as far as "
      "the orders are balanced.{}",
      task_confounded_with_position(study) ? " Here the task also changes with position, and could cause it." : "")});
  for (std::size_t number = 1; const reports::MeansChart& chart : charts) {
    section.add_any(figure_of(chart, fmt::format("by-position-{}", number++), "Measures by position in the session",
                              study.team_size > 1 ? "team" : "participant"));
  }
}

std::string later_settings(const Evidence& evidence) {
  const std::vector<std::string> changed = changed_settings(*evidence.study, *evidence.latest);
  if (changed.empty()) return {};
  return fmt::format(" The latest version changes {}, so its primary measures are analysed again here, with α = {}.{}",
                     reports::listed(changed), evidence.latest->plan.alpha,
                     evidence.excluded_later.empty() ? ""
                                                     : fmt::format(" Its rules also leave out {}.",
                                                                   reports::listed_briefly(evidence.excluded_later)));
}

}  // namespace

reports::Section exploratory_section(const Evidence& evidence, const Findings& findings) {
  reports::Section section{.title = "Exploratory analyses", .appendix = true};
  if (std::ranges::count(findings, reports::Role::exploratory, &reports::MeasureFindings::role) > 0) {
    section.add(reports::Caution{reports::bold("Not planned. ") +
                                 "These were added or changed after the first participant began, and are not "
                                 "corrected across measures." +
                                 later_settings(evidence)});
  }
  for (const reports::MeasureFindings& one : findings) {
    if (one.role != reports::Role::exploratory) continue;
    add_prose(section, one);
    add_figures(section, one);
    add_grids(section, one, one.by_unit);
  }
  add_position_figures(section, evidence, findings);
  return section;
}

}  // namespace tandem::results
