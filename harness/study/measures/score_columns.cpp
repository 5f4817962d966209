#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "harness/study/questionnaires/scoring.hpp"

namespace tandem {
namespace {

std::string scale_meaning(const Scale& scale) {
  std::string meaning = scale.label + ": ";
  if (scale.rule == ScaleRule::weighted) {
    meaning += "the mean of its dimensions' scores, weighted by their counts";
  } else {
    meaning += fmt::format("the {} of {}", scale.rule == ScaleRule::sum ? "sum" : "mean", fmt::join(scale.items, ", "));
  }
  if (scale.multiplier != 1) meaning += fmt::format(", times {}", scale.multiplier);
  if (scale.offset != 0) meaning += fmt::format(", {} {}", scale.offset > 0 ? "plus" : "minus", std::abs(scale.offset));
  if (scale.rule == ScaleRule::weighted) return meaning + ". Empty if an answer is missing.";
  return meaning + fmt::format(". Empty with fewer than {} answers.", scale.minimum);
}

/// Adds the columns of one questionnaire to a list.
struct ColumnList {
  const Study& study;
  const Questionnaire& questionnaire;
  bool per_trial;
  std::vector<ScoreColumn>& columns;

  void add(ScoreColumn column, const std::vector<std::string>& items) const {
    column.questionnaire = questionnaire.id;
    column.per_trial = per_trial;
    for (const Condition& condition : study.conditions) {
      const auto asked = [&](const std::string& id) { return is_asked(*questionnaire.find(id), &condition); };
      if (!per_trial || std::ranges::any_of(items, asked)) column.asked_in.push_back(condition.id);
    }
    columns.push_back(std::move(column));
  }

  void add_scale(const Scale& scale) const {
    add({.name = scale.id, .label = scale.label, .meaning = scale_meaning(scale)}, scale.items);
    for (const Dimension& dimension : scale.dimensions) {
      if (!dimension.also_without) continue;
      add({.name = without_column(scale, dimension),
           .label = fmt::format("{} without {}", scale.label, dimension.label),
           .meaning = fmt::format("As {}, over every dimension but {}.", scale.id, dimension.id)},
          scale.items);
    }
    for (const Dimension& dimension : scale.dimensions) {
      const auto add_part = [&](std::string_view part, std::string_view meaning) {
        add({.name = dimension_column(scale, dimension, part),
             .label = fmt::format("{} ({})", dimension.label, part),
             .meaning = fmt::format("{}, {}: {}.", scale.label, dimension.label, meaning)},
            dimension.items);
      };
      add_part("score", fmt::format("the sum of {}, with not_applicable as 0", fmt::join(dimension.items, ", ")));
      add_part("count", fmt::format("how often it was chosen in {}", scale.comparisons));
      add_part("weighted", "its score times its count");
    }
  }

  void add_all() const {
    std::set<std::string> covered;
    for (const Scale& scale : questionnaire.scales) {
      add_scale(scale);
      covered.insert(scale.items.begin(), scale.items.end());
    }
    for (const Measure& measure : study.plan.measures) covered.erase(measure.id);
    for (const Item& item : questionnaire.items()) {
      if (!item.type->has_column || covered.contains(item.id)) continue;
      add({.name = item.id, .label = item.text, .meaning = item.text, .item = item.id, .numeric = item.is_numeric()},
          {item.id});
    }
  }
};

}  // namespace

std::vector<ScoreColumn> score_columns(const Study& study) {
  std::vector<ScoreColumn> columns;
  for (const auto& [questionnaire, per_trial] : asked_questionnaires(study)) {
    ColumnList{study, *questionnaire, per_trial, columns}.add_all();
  }
  std::ranges::stable_partition(columns, &ScoreColumn::per_trial);
  return columns;
}

std::string trial_column(const Study& study, std::string_view id) {
  const std::vector<ScoreColumn> columns = score_columns(study);
  std::string name{id};
  while (std::ranges::count(columns, name, &ScoreColumn::name) + std::ranges::count(study.factors, name, &Factor::id) >
         0)
    name.insert(0, "trial_");
  return name;
}

}  // namespace tandem
