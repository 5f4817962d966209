#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "harness/study/questionnaires/scoring.hpp"
#include "support/text.hpp"

namespace tandem {
namespace {

/// Adds the columns of one questionnaire to a list.
struct ColumnList {
  const Study& study;
  const Questionnaire& questionnaire;
  const Step& step;
  std::vector<ScoreColumn>& columns;

  void add(ScoreColumn column, const std::vector<std::string>& items) const {
    column.questionnaire = questionnaire.id;
    column.per_trial = step.position > 0;
    column.stem = column.name;
    column.occasion = step.occasion;
    column.name = on_occasion(column.name, step.occasion);
    if (!step.occasion.empty()) column.label += " (" + step.occasion + ")";
    for (const Condition& condition : study.conditions) {
      const auto asked = [&](const std::string& id) { return is_asked(*questionnaire.find(id), &condition); };
      if (!column.per_trial || std::ranges::any_of(items, asked)) column.asked_in.push_back(condition.id);
    }
    columns.push_back(std::move(column));
  }

  void add_scale(const Scale& scale) const {
    add({.name = scale.id, .label = scale.label, .meaning = scale_meaning(questionnaire, scale)}, scale.items);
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

  void add_quiz() const {
    std::vector<std::string> marked;
    for (const Item& item : questionnaire.items()) {
      if (item.accept) marked.push_back(item.id);
    }
    const auto add_part = [&](std::string_view part, std::string label, std::string_view meaning) {
      add({.name = quiz_column(questionnaire.id, part),
           .label = std::move(label),
           .meaning = fmt::format("{} Empty unless the quiz was finished.", meaning)},
          marked);
    };
    const std::string right =
        fmt::format("How many of the quiz's {} were answered rightly", counted(marked.size(), "question"));
    add_part("first_try", "Right answers at the first try", right + " at the first try.");
    add_part("last_try", "Right answers at the last try", right + " in the end.");
    add_part("tries", "Tries at the quiz", "The most tries that any of its pages took.");
  }

  bool is_planned(const Item& item) const {
    return std::ranges::any_of(study.plan.measures, [&](const Measure& one) {
      return one.id == item.id || one.id == on_occasion(item.id, step.occasion);
    });
  }

  void add_all() const {
    if (step.tries > 0) add_quiz();
    std::set<std::string> covered;
    for (const Scale& scale : questionnaire.scales) {
      add_scale(scale);
      covered.insert(scale.items.begin(), scale.items.end());
    }
    for (const Item& item : questionnaire.items()) {
      if (!item.type->has_column || (covered.contains(item.id) && !is_planned(item))) continue;
      add({.name = item.id, .label = item.text, .meaning = item.text, .item = item.id, .numeric = item.is_numeric()},
          {item.id});
      if (item.write_in() == nullptr) continue;
      const std::string meaning =
          fmt::format("What was typed beside the option {} of {}.", item.write_in()->id, item.id);
      add({.name = item.id + "_text",
           .label = item.text,
           .meaning = meaning,
           .item = item.id,
           .numeric = false,
           .write_in = true},
          {item.id});
    }
  }
};

}  // namespace

std::vector<ScoreColumn> score_columns(const Study& study) {
  std::vector<ScoreColumn> columns;
  for (const AskedQuestionnaire& asked : asked_on_occasions(study)) {
    ColumnList{study, *asked.questionnaire, *asked.step, columns}.add_all();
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

std::string scale_meaning(const Questionnaire& questionnaire, const Scale& scale) {
  std::string meaning = scale.label + ": ";
  if (scale.rule == ScaleRule::weighted) {
    meaning += "the mean of its dimensions' scores, weighted by their counts";
  } else {
    std::vector<std::string> items;
    for (const std::string& id : scale.items)
      items.push_back(id + (questionnaire.find(id)->reversed ? " (reversed)" : ""));
    meaning += fmt::format("the {} of {}", scale.rule == ScaleRule::sum ? "sum" : "mean", fmt::join(items, ", "));
  }
  if (scale.multiplier != 1) meaning += fmt::format(", times {}", scale.multiplier);
  if (scale.offset != 0) meaning += fmt::format(", {} {}", scale.offset > 0 ? "plus" : "minus", std::abs(scale.offset));
  if (scale.rule == ScaleRule::weighted) return meaning + ". Empty if an answer is missing.";
  return meaning + fmt::format(". Empty with fewer than {} answers.", scale.minimum);
}

}  // namespace tandem
