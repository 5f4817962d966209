#pragma once

#include <array>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "harness/study/definition/definition.hpp"

namespace tandem {

/// What scores.csv begins with. Factors, `seconds` and the columns of `score_columns` follow.
constexpr std::array<std::string_view, 7> trial_columns{"participant", "team",      "order",  "position",
                                                        "task",        "condition", "outcome"};

/// A column of scores.csv that comes from a questionnaire.
struct ScoreColumn {
  std::string name;
  std::string label;
  std::string meaning;  ///< For the codebook.
  std::string questionnaire;
  std::string item;  ///< Set if it is one item's answer, and empty for a scale.
  bool numeric = true;
  bool per_trial = true;              ///< Otherwise it was asked once, and is the same in each of a person's rows.
  std::vector<std::string> asked_in;  ///< The conditions that ask for any of it, in the study's order.
  bool write_in = false;              ///< It is the text beside the item's write-in option.
  std::string stem;                   ///< Its name without the occasion.
  std::string occasion;
  std::vector<std::string> occasions;  ///< If it is no column itself, but stands for one on each of these.
  bool judged = false;                 ///< It is the mean of the judges' ratings, and names no questionnaire.
};

/// What trials ask and then what is asked once, each in the order of the steps: every scale, and every item but pairs,
/// long text and a scale's own items. The plan can name one of the last to have it too.
std::vector<ScoreColumn> score_columns(const Study& study);

/// The column of scores.csv for one of the trial's own measures. That is its id, but a study may have
/// a factor, scale or item such as "finished" of its own. That keeps the name, and this is then "trial_finished".
std::string trial_column(const Study& study, std::string_view id);

/// "csi_enjoyment_count": `part` is "score", "count" or "weighted".
std::string dimension_column(const Scale& scale, const Dimension& dimension, std::string_view part);
/// "csi_without_collaboration"
std::string without_column(const Scale& scale, const Dimension& dimension);

/// By column name. What is missing has no entry.
using Scores = std::map<std::string, double, std::less<>>;
/// "efficacy/pre", or the id alone with no occasion.
std::string sheet_name(std::string_view questionnaire, std::string_view occasion);
/// "quiz_first_try": `part` is "first_try", "last_try" or "tries".
std::string quiz_column(std::string_view questionnaire, std::string_view part);
/// By `sheet_name`.
using AnswerSheets = std::map<std::string, Answers, std::less<>>;

/// The columns of every scale, from one person's answers: those of one trial and those that were asked once.
Scores scale_scores(const Study& study, const AnswerSheets& sheets);

/// Of a scale that is a sum or a mean.
std::optional<double> scale_score(const Questionnaire& questionnaire, const Scale& scale, const Answers& answers);
/// For the codebook.
std::string scale_meaning(const Questionnaire& questionnaire, const Scale& scale);

}  // namespace tandem
