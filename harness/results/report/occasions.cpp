#include "harness/results/report/occasions.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "harness/results/report/design.hpp"
#include "harness/study/measures/plan_columns.hpp"
#include "reports/prose/words.hpp"

namespace tandem::results {
namespace {

constexpr auto asked_column = "asked";
constexpr auto occasion_column = "occasion";
constexpr auto with_no_occasion = "once";

std::vector<std::string> occasions_in(const ScoreColumn& column) {
  if (!column.occasions.empty()) return column.occasions;
  return {column.occasion.empty() ? with_no_occasion : column.occasion};
}

const char* asked_when(const ScoreColumn& column) { return column.per_trial ? "in_trials" : "outside_trials"; }

/// The column of scores.csv that a measure has on one of another's occasions. Empty if it is not asked then.
std::string column_on(const ScoreColumn& measure, const ScoreColumn& other, const std::string& occasion) {
  if (measure.per_trial != other.per_trial || std::ranges::count(occasions_in(measure), occasion) == 0) return {};
  return measure.occasions.empty() ? measure.name : on_occasion(measure.name, occasion);
}

std::vector<ScoreColumn> measures_by_occasion(const Study& planned, const Study& latest) {
  std::vector<ScoreColumn> measures;
  for (const Study* study : {&planned, &latest}) {
    for (const Measure& measure : study->plan.measures) {
      const std::optional<ScoreColumn> column = column_called(*study, measure.id);
      if (is_by_occasion(column) && std::ranges::count(measures, measure.id, &ScoreColumn::name) == 0)
        measures.push_back(column.value());
    }
  }
  return measures;
}

/// The columns of scores.csv that say whose a row is, or that a measure is analysed with. Each has whether it changes
/// from trial to trial.
std::vector<std::pair<std::string, bool>> columns_carried(const Study& planned, const Study& latest) {
  std::vector<std::pair<std::string, bool>> carried{
      {"participant", false}, {"team", false}, {"order", false}, {"simulated", false}, {"position", true}};
  const auto add = [&](const std::string& name, bool changes) {
    if (std::ranges::count(carried, name, &std::pair<std::string, bool>::first) == 0)
      carried.emplace_back(name, changes);
  };
  for (const Study* study : {&planned, &latest}) {
    for (const Factor& factor : study->factors) add(factor.id, !factor.between);
  }
  add("condition", true);
  for (const Study* study : {&planned, &latest}) {
    for (const Measure& measure : study->plan.measures) {
      const Term needed = measure.options.columns();
      if (needed.empty() || !is_by_occasion(column_called(*study, measure.id))) continue;
      for (const PlanColumn& column : columns_beside(*study, measure.id)) {
        if (column.name != occasion_column && std::ranges::count(needed, column.name) > 0)
          add(column.name, column.per_trial);
      }
    }
  }
  return carried;
}

/// Those columns, with nothing in the place of one that a measure outside the trials has no value for.
std::vector<std::string> filled_for(const ScoreColumn& measure,
                                    const std::vector<std::pair<std::string, bool>>& carried) {
  std::vector<std::string> names;
  for (const auto& [name, changes] : carried) names.push_back(changes && !measure.per_trial ? "" : name);
  return names;
}

}  // namespace

bool is_by_occasion(const std::optional<ScoreColumn>& column) {
  return column && (!column->per_trial || !column->occasions.empty());
}

analysis::Table occasions_table(const analysis::Table& scores, const Study& planned, const Study& latest) {
  const std::vector<ScoreColumn> measures = measures_by_occasion(planned, latest);
  const auto carried = columns_carried(planned, latest);
  std::vector<std::string> names;
  for (const auto& [name, changes] : carried) names.push_back(name);
  names.insert(names.end(), {asked_column, occasion_column});
  std::vector<ScoreColumn> uncarried = measures;
  std::erase_if(uncarried, [&](const ScoreColumn& measure) { return std::ranges::count(names, measure.name) > 0; });
  for (const ScoreColumn& measure : uncarried) names.push_back(measure.name);

  analysis::Table table{names};
  std::set<std::vector<std::string>> keys;
  for (std::size_t row = 0; row < scores.row_count(); ++row) {
    const auto cell = [&](const std::string& name) {
      return name.empty() ? "" : std::string{scores.cell(row, scores.find_column(name).value())};
    };
    for (const ScoreColumn& leading : measures) {
      for (const std::string& occasion : occasions_in(leading)) {
        std::vector<std::string> cells;
        for (const std::string& name : filled_for(leading, carried)) cells.push_back(cell(name));
        cells.insert(cells.end(), {asked_when(leading), occasion});
        if (!keys.insert(cells).second) continue;
        for (const ScoreColumn& measure : uncarried) cells.push_back(cell(column_on(measure, leading, occasion)));
        table.add_row(cells);
      }
    }
  }
  return table;
}

reports::Design design_by_occasion(const Study& study, const ScoreColumn& column) {
  reports::Design design = design_of(study, column);
  std::erase_if(design.factors, [&](const reports::Variable& factor) {
    return factor.levels.size() < 2 || (!column.per_trial && !factor.between);
  });
  if (!column.per_trial) design.where.clear();
  design.where.push_back({.column = asked_column, .value = asked_when(column)});
  reports::Variable by_occasion{.id = occasion_column, .label = "Occasion"};
  for (const std::string& occasion : occasions_in(column)) {
    design.where.push_back({.column = occasion_column, .value = occasion});
    by_occasion.levels.push_back({.id = occasion, .label = reports::as_words(occasion)});
  }
  if (by_occasion.levels.size() > 1 || design.factors.empty())
    design.factors.insert(design.factors.begin(), by_occasion);
  return design;
}

}  // namespace tandem::results
