#include "harness/study/measures/plan_columns.hpp"

#include <algorithm>

#include "harness/study/items/item_type.hpp"
#include "harness/study/measures/activity_columns.hpp"
#include "harness/study/measures/measure_type.hpp"

namespace tandem {
namespace {

std::vector<PlanColumn> design_columns(const Study& study) {
  std::vector<PlanColumn> columns{{.name = "participant", .label = "Participant", .per_trial = false},
                                  {.name = "team", .label = "Team", .of_design = true, .per_trial = false},
                                  {.name = "order", .label = "Order", .of_design = true, .per_trial = false},
                                  {.name = "position", .label = "Position", .of_design = true},
                                  {.name = "task", .label = "Task", .of_design = true}};
  for (const auto& [id, task] : study.tasks) columns.back().levels.push_back({.id = id, .label = task.title});
  for (const Factor& factor : study.factors)
    columns.push_back({.name = factor.id,
                       .label = factor.label,
                       .of_design = true,
                       .per_trial = !factor.between,
                       .levels = factor.levels});
  if (std::ranges::count(columns, "condition", &PlanColumn::name) == 0) {
    columns.push_back({.name = "condition", .label = "Condition", .of_design = true});
    for (const Condition& one : study.conditions) columns.back().levels.push_back({.id = one.id, .label = one.label});
  }
  if (study.repeats > 1) columns.push_back({.name = "repeat", .label = "Repeat", .of_design = true});
  if (!study.roles.empty()) columns.push_back({.name = "role", .label = "Role"});
  for (const TeamRole& role : study.roles) columns.back().levels.push_back({.id = role.id, .label = role.label});
  return columns;
}

}  // namespace

std::vector<PlanColumn> columns_beside(const Study& study, const std::string& measure) {
  const std::optional<ScoreColumn> own = column_called(study, measure);
  std::vector<PlanColumn> columns = design_columns(study);
  if (own && !own->occasions.empty())
    columns.push_back({.name = "occasion", .label = "Occasion", .of_design = true, .per_trial = false});
  for (const MeasureType& type : MeasureType::all()) {
    if (type.rank != MeasureRank::conduct && !type.label.empty() && type.is_in(study))
      columns.push_back({.name = column_for(study, type), .label = type.label, .numeric = true});
  }
  for (const ScoreColumn& column : measure_columns(study)) {
    std::vector<Level> levels = column.numeric ? std::vector<Level>{} : categories_of(study, column.name);
    if (!column.numeric && levels.empty()) continue;
    columns.push_back({.name = column.name,
                       .label = column.label,
                       .numeric = column.numeric,
                       .per_trial = column.per_trial,
                       .levels = std::move(levels)});
  }
  std::erase_if(
      columns, [&](const PlanColumn& one) { return one.name == measure || (one.per_trial && own && !own->per_trial); });
  return columns;
}

bool is_model_of_teams(const Study& study, const Measure& measure) {
  const auto is_it = [&](const MeasureType& type) { return type.of_team && column_for(study, type) == measure.id; };
  if (measure.options.model.empty() || std::ranges::none_of(MeasureType::all(), is_it)) return false;
  const std::vector<PlanColumn> design = design_columns(study);
  return std::ranges::all_of(measure.options.columns(), [&](const std::string& name) {
    return std::ranges::any_of(design, [&](const PlanColumn& one) { return one.name == name && one.of_design; });
  });
}

std::vector<Level> categories_of(const Study& study, const std::string& column) {
  const std::optional<ScoreColumn> found = column_called(study, column);
  if (!found || found->item.empty() || found->write_in) return {};
  const Item& item = *study.questionnaires.at(found->questionnaire).find(found->item);
  std::vector<Level> levels;
  if (item.type->several || item.type->ranked) return levels;
  for (const Option& option : item.options)
    levels.push_back({.id = option.id, .label = option.text.empty() ? option.id : option.text});
  return levels;
}

}  // namespace tandem
