#pragma once

#include <span>
#include <vector>

#include "harness/study/definition/definition.hpp"
#include "harness/study/questionnaires/scoring.hpp"

namespace tandem {

/// Whether Tandem has what people made in this condition.
inline bool leaves_a_work(const Condition& condition) { return condition.tool.empty(); }

/// Each scale of the judges' questionnaire, and each of its numbers that is in no scale or is in the plan.
std::vector<ScoreColumn> judged_columns(const Study& study);

/// What one judge's answers give for each scale and each number.
Scores judge_scores(const Questionnaire& questionnaire, const Answers& answers);

/// Over the judges who gave each.
Scores mean_scores(std::span<const Scores> by_judge);

}  // namespace tandem
