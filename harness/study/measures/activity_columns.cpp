#include "harness/study/measures/activity_columns.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "harness/study/definition/embeds.hpp"
#include "harness/study/measures/judged_columns.hpp"
#include "harness/study/measures/tool_measures.hpp"

namespace tandem {

std::string column_for(const Study& study, const MeasureType& measure) {
  return measure.rank == MeasureRank::detail ? trial_column(study, measure.id) : measure.id;
}

std::vector<ScoreColumn> conduct_columns(const Study& study) {
  std::vector<ScoreColumn> columns;
  for (const MeasureType& measure : MeasureType::all()) {
    if (measure.rank != MeasureRank::conduct || !measure.is_in(study)) continue;
    ScoreColumn column{.name = measure.id, .label = measure.label, .meaning = measure.meaning};
    for (const Condition& condition : study.conditions) {
      if (measure.applies(study, condition)) column.asked_in.push_back(condition.id);
    }
    if (!column.asked_in.empty()) columns.push_back(std::move(column));
  }
  return columns;
}

std::vector<ScoreColumn> activity_columns(const Study& study) {
  std::vector<ScoreColumn> columns = conduct_columns(study);
  for (const ToolMeasure& measure : study.tool_measures) {
    ScoreColumn& column =
        columns.emplace_back(ScoreColumn{.name = measure.id, .label = measure.label, .meaning = meaning_of(measure)});
    for (const Condition& condition : study.conditions) {
      if (uses_a_tool(study, condition)) column.asked_in.push_back(condition.id);
    }
  }
  std::ranges::move(judged_columns(study), std::back_inserter(columns));
  return columns;
}

std::vector<ScoreColumn> measure_columns(const Study& study) {
  std::vector<ScoreColumn> columns = score_columns(study);
  std::ranges::move(activity_columns(study), std::back_inserter(columns));
  return columns;
}

std::optional<ScoreColumn> column_called(const Study& study, std::string_view name) {
  const std::vector<ScoreColumn> columns = measure_columns(study);
  const auto found = std::ranges::find(columns, name, &ScoreColumn::name);
  if (found != columns.end()) return *found;
  std::optional<ScoreColumn> common;
  for (const ScoreColumn& column : columns) {
    if (column.occasion.empty() || column.stem != name || (common && common->questionnaire != column.questionnaire))
      continue;
    if (!common) common = column;
    common->occasions.push_back(column.occasion);
  }
  if (!common || common->occasions.size() < 2) return std::nullopt;
  common->name = name;
  common->label.erase(common->label.rfind(" ("));
  common->occasion.clear();
  return common;
}

}  // namespace tandem
