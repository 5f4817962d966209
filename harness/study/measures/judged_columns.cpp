#include "harness/study/measures/judged_columns.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace tandem {

std::vector<ScoreColumn> judged_columns(const Study& study) {
  std::vector<ScoreColumn> columns;
  const Questionnaire* questionnaire = study.judges_questionnaire();
  if (questionnaire == nullptr) return columns;
  const auto add = [&](const std::string& name, const std::string& label, const std::string& meaning) {
    const auto planned = std::ranges::find(study.plan.measures, name, &Measure::id);
    const bool renamed = planned != study.plan.measures.end() && !planned->label.empty();
    ScoreColumn& column = columns.emplace_back(
        ScoreColumn{.name = name,
                    .label = renamed ? planned->label : label,
                    .meaning = fmt::format("The mean over the judges of this person's work. {}", meaning),
                    .judged = true});
    for (const Condition& condition : study.conditions) {
      if (leaves_a_work(condition)) column.asked_in.push_back(condition.id);
    }
  };
  std::set<std::string> covered;
  for (const Scale& scale : questionnaire->scales) {
    add(scale.id, scale.label, scale_meaning(*questionnaire, scale));
    covered.insert(scale.items.begin(), scale.items.end());
  }
  for (const Item& item : questionnaire->items()) {
    const bool planned = std::ranges::count(study.plan.measures, item.id, &Measure::id) > 0;
    if (item.is_numeric() && (planned || !covered.contains(item.id))) add(item.id, item.text, item.text);
  }
  return columns;
}

Scores judge_scores(const Questionnaire& questionnaire, const Answers& answers) {
  Scores scores;
  for (const Scale& scale : questionnaire.scales) {
    if (const std::optional<double> score = scale_score(questionnaire, scale, answers)) scores[scale.id] = *score;
  }
  for (const auto& [item, answer] : answers) {
    if (answer.number) scores.emplace(item, *answer.number);
  }
  return scores;
}

Scores mean_scores(std::span<const Scores> by_judge) {
  Scores means;
  Scores counts;
  for (const Scores& scores : by_judge) {
    for (const auto& [name, score] : scores) {
      means[name] += score;
      counts[name] += 1;
    }
  }
  for (auto& [name, sum] : means) sum /= counts.at(name);
  return means;
}

}  // namespace tandem
