#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "harness/results/report/occasions.hpp"
#include "harness/results/report/sections.hpp"
#include "harness/study/measures/activity_columns.hpp"
#include "reports/prose/words.hpp"
#include "reports/sections/measure_blocks.hpp"
#include "reports/sections/summary.hpp"

namespace tandem::results {
namespace {

/// With more, a column for each would not fit across a page.
constexpr std::size_t most_conditions_abreast = 6;

/// "4.25 (0.82)" by the id of each condition, for the units that were tested.
std::map<std::string, std::string> means_by_condition(const Evidence& evidence, const reports::MeasureFindings& one) {
  std::map<std::string, std::string> means;
  for (const reports::SliceFinding& found : one.by_unit.front().slices) {
    for (const analysis::Descriptives& level : found.results.descriptives) {
      std::vector<analysis::Filter> where = found.slice.where;
      reports::narrow(where, found.slice.factor.id, level.level);
      for (const std::string& condition : distinct(evidence.scores, "condition", where)) {
        means.try_emplace(condition,
                          fmt::format("{} ({})", reports::measured(level.mean, level.sd), reports::measured(level.sd)));
      }
    }
  }
  return means;
}

reports::Grid secondary_means_grid(const Evidence& evidence, const Findings& findings) {
  const std::vector<Condition>& conditions = evidence.study->conditions;
  reports::Grid grid{.title = "Means of the secondary measures",
                     .header = {"Measure"},
                     .groups = {{}},
                     .note = "Each cell is " + reports::italic("M") + " (" + reports::italic("SD") + ")" +
                             (evidence.study->team_size > 1 ? " over teams." : ".")};
  if (conditions.size() > most_conditions_abreast) return grid;
  for (const Condition& condition : conditions) grid.header.emplace_back(condition.label);
  for (const reports::MeasureFindings& one : findings) {
    if (one.role != reports::Role::secondary || one.share || one.test == &analysis::describe_test ||
        one.by_unit.front().slices.empty() || one.repetition > 0 ||
        is_by_occasion(column_called(*evidence.study, one.id)))
      continue;
    const std::map<std::string, std::string> means = means_by_condition(evidence, one);
    reports::Grid::Row row{one.by_unit.front().wording.measure + (one.unit.empty() ? "" : ", in " + one.unit)};
    for (const Condition& condition : conditions) {
      row.emplace_back(means.contains(condition.id) ? means.at(condition.id) : reports::decimal({}));
    }
    grid.groups.front().rows.push_back(std::move(row));
  }
  return grid;
}

}  // namespace

reports::Section primary_section(const Findings& findings) {
  reports::Section section{.title = "Primary results"};
  for (const reports::MeasureFindings& one : findings) {
    if (one.role != reports::Role::primary) continue;
    add_prose(section, one);
    add_figures(section, one);
  }
  return section;
}

reports::Section secondary_section(const Evidence& evidence, const Findings& findings) {
  reports::Section section{.title = "Secondary results"};
  section.add_any(secondary_means_grid(evidence, findings));
  section.add_any(tests_grid(findings, reports::Role::secondary));
  return section;
}

reports::Section supplementary_section(const Findings& findings) {
  reports::Section section{.title = "Totals made of different parts", .appendix = true};
  for (const reports::MeasureFindings& one : findings) {
    if (one.role != reports::Role::supplementary) continue;
    if (section.blocks.empty()) {
      section.add(reports::Caution{
          reports::bold("These decide nothing. ") +
          "A total differs between conditions that ask different parts of it, even if no one’s experience does. These "
          "tests are here for comparison with papers that made them."});
    }
    add_prose(section, one);
    add_grids(section, one, one.by_unit);
  }
  return section;
}

}  // namespace tandem::results
