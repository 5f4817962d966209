#include "harness/study/questionnaires/scoring.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

namespace tandem {
namespace {

using Score = std::optional<double>;

const Answer& answer_to(const AnswerSheets& sheets, std::string_view questionnaire, std::string_view item) {
  static const Answer unanswered;
  const auto sheet = sheets.find(questionnaire);
  if (sheet == sheets.end()) return unanswered;
  const auto answer = sheet->second.find(item);
  return answer == sheet->second.end() ? unanswered : answer->second;
}

Score item_score(const Item& item, const Answer& answer) {
  if (answer.state != AnswerState::answered || !answer.number) return std::nullopt;
  return item.reversed ? item.min + item.max - *answer.number : *answer.number;
}

Score sum_or_mean(const Questionnaire& questionnaire, const Scale& scale, const AnswerSheets& sheets) {
  double sum = 0;
  std::size_t answered = 0;
  for (const std::string& id : scale.items) {
    if (const Score score = item_score(*questionnaire.find(id), answer_to(sheets, questionnaire.id, id))) {
      sum += *score;
      ++answered;
    }
  }
  if (answered < scale.minimum) return std::nullopt;
  const double items = scale.rule == ScaleRule::sum ? static_cast<double>(scale.items.size()) : 1;
  return (sum * items / static_cast<double>(answered) * scale.multiplier) + scale.offset;
}

Score dimension_score(const Questionnaire& questionnaire, const Dimension& dimension, const AnswerSheets& sheets) {
  double sum = 0;
  for (const std::string& id : dimension.items) {
    const Answer& answer = answer_to(sheets, questionnaire.id, id);
    if (answer.state == AnswerState::not_applicable) continue;
    const Score score = item_score(*questionnaire.find(id), answer);
    if (!score) return std::nullopt;
    sum += *score;
  }
  return sum;
}

/// How often it was chosen, if every pair that offers it was answered.
Score dimension_count(const Questionnaire& comparisons, const Dimension& dimension, const AnswerSheets& sheets) {
  double count = 0;
  for (const Item& item : comparisons.items()) {
    if (!item.type->compares || std::ranges::count(item.options, dimension.id, &Option::id) == 0) continue;
    const Answer& answer = answer_to(sheets, comparisons.id, item.id);
    if (answer.state == AnswerState::not_applicable) continue;
    if (answer.state != AnswerState::answered) return std::nullopt;
    count += static_cast<double>(std::ranges::count(answer.choices, dimension.id));
  }
  return count;
}

/// Σ(score × count) / Σ count, from the dimensions' columns. Times 5 this is the CSI (Cherry and Latulipe, 2014),
/// and as it stands it is the weighted NASA-TLX (Hart and Staveland, 1988).
Score weighted_mean(const Scale& scale, const Scores& scores, const Dimension* left_out) {
  double total = 0;
  double counts = 0;
  for (const Dimension& dimension : scale.dimensions) {
    if (&dimension == left_out) continue;
    const auto weighted = scores.find(dimension_column(scale, dimension, "weighted"));
    if (weighted == scores.end()) return std::nullopt;
    total += weighted->second;
    counts += scores.at(dimension_column(scale, dimension, "count"));
  }
  if (counts == 0) return std::nullopt;
  return (total * scale.multiplier / counts) + scale.offset;
}

void put(Scores& scores, const std::string& column, Score score) {
  if (score) scores[column] = *score;
}

void add_weighted(const Study& study, const Questionnaire& questionnaire, const Scale& scale,
                  const AnswerSheets& sheets, Scores& scores) {
  for (const Dimension& dimension : scale.dimensions) {
    const Score score = dimension_score(questionnaire, dimension, sheets);
    const Score count = dimension_count(study.questionnaires.at(scale.comparisons), dimension, sheets);
    put(scores, dimension_column(scale, dimension, "score"), score);
    put(scores, dimension_column(scale, dimension, "count"), count);
    if (score && count) put(scores, dimension_column(scale, dimension, "weighted"), *score * *count);
  }
  put(scores, scale.id, weighted_mean(scale, scores, nullptr));
  for (const Dimension& dimension : scale.dimensions) {
    if (dimension.also_without) put(scores, without_column(scale, dimension), weighted_mean(scale, scores, &dimension));
  }
}

/// By id alone: a questionnaire's answers on one occasion, and its comparisons' on that one or else on their first.
AnswerSheets sheets_for(const AskedQuestionnaire& asked, const std::vector<AskedQuestionnaire>& all,
                        const AnswerSheets& sheets) {
  AnswerSheets own;
  std::set<std::string_view> seen;
  for (const AskedQuestionnaire& other : all) {
    const std::string& id = other.questionnaire->id;
    const bool needed =
        id == asked.questionnaire->id || std::ranges::count(asked.questionnaire->scales, id, &Scale::comparisons) > 0;
    if (!needed || (!seen.insert(id).second && other.step->occasion != asked.step->occasion)) continue;
    const auto sheet = sheets.find(sheet_name(id, other.step->occasion));
    own[id] = sheet == sheets.end() ? Answers{} : sheet->second;
  }
  return own;
}

}  // namespace

std::string dimension_column(const Scale& scale, const Dimension& dimension, std::string_view part) {
  return fmt::format("{}_{}_{}", scale.id, dimension.id, part);
}

std::string without_column(const Scale& scale, const Dimension& dimension) {
  return fmt::format("{}_without_{}", scale.id, dimension.id);
}

std::string sheet_name(std::string_view questionnaire, std::string_view occasion) {
  return fmt::format("{}{}{}", questionnaire, occasion.empty() ? "" : "/", occasion);
}

std::string quiz_column(std::string_view questionnaire, std::string_view part) {
  return fmt::format("{}_{}", questionnaire, part);
}

Scores scale_scores(const Study& study, const AnswerSheets& sheets) {
  const std::vector<AskedQuestionnaire> all = asked_on_occasions(study);
  Scores scores;
  for (const AskedQuestionnaire& asked : all) {
    if (asked.questionnaire->scales.empty()) continue;
    const AnswerSheets own = sheets_for(asked, all, sheets);
    Scores found;
    for (const Scale& scale : asked.questionnaire->scales) {
      scale.rule == ScaleRule::weighted ? add_weighted(study, *asked.questionnaire, scale, own, found)
                                        : put(found, scale.id, sum_or_mean(*asked.questionnaire, scale, own));
    }
    for (const auto& [name, score] : found) scores[on_occasion(name, asked.step->occasion)] = score;
  }
  return scores;
}

std::optional<double> scale_score(const Questionnaire& questionnaire, const Scale& scale, const Answers& answers) {
  return sum_or_mean(questionnaire, scale, {{questionnaire.id, answers}});
}

}  // namespace tandem
