#include "harness/study/questionnaires/questionnaire.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cmath>
#include <set>

#include "harness/study/questionnaires/scoring.hpp"
#include "tests/harness/study/edited_study.hpp"

namespace tandem {
namespace {

using testing::ElementsAre;
using Numbers = std::vector<double>;

Answer number(double value) { return {.state = AnswerState::answered, .number = value}; }
Answer chosen(std::vector<std::string> ids) { return {.state = AnswerState::answered, .choices = std::move(ids)}; }
Answer typed(std::string text) { return {.state = AnswerState::answered, .text = std::move(text)}; }

/// The bundled study, with the SUS and the NASA-TLX in its trials too.
const Study& study() {
  static const Study parsed = EditedStudy{}
                                  .replace(R"({"type": "tutorial"},)", R"(
                                      {"type": "questionnaire", "questionnaire": "sus"},
                                      {"type": "questionnaire", "questionnaire": "nasa_tlx"},
                                      {"type": "questionnaire", "questionnaire": "nasa_tlx_comparisons"},)")
                                  .study();
  return parsed;
}

/// Answers that give a weighted scale's dimensions these counts and scores.
AnswerSheets weighted_answers(const std::string& questionnaire, const Numbers& counts, const Numbers& scores) {
  const Scale& scale = study().questionnaires.at(questionnaire).scales.back();
  AnswerSheets sheets;
  std::map<std::string, double> wanted;
  for (std::size_t index = 0; const Dimension& dimension : scale.dimensions) {
    for (const std::string& item : dimension.items) {
      sheets[questionnaire][item] = number(scores[index] / static_cast<double>(dimension.items.size()));
    }
    wanted[dimension.id] = counts[index++];
  }
  const std::vector<Item>& pairs = study().questionnaires.at(scale.comparisons).pages.front().items;
  for (unsigned sides = 0; sides < 1U << pairs.size(); ++sides) {
    std::map<std::string, double> left = wanted;
    std::size_t index = 0;
    for (; index < pairs.size(); ++index) {
      const std::string& winner = pairs[index].options[(sides >> index) & 1U].id;
      if (--left[winner] < 0) break;
      sheets[scale.comparisons][pairs[index].id] = chosen({winner});
    }
    if (index == pairs.size()) return sheets;
  }
  throw std::invalid_argument{"No choices give these counts."};
}

Scores csi(const Numbers& counts, const Numbers& scores) {
  return scale_scores(study(), weighted_answers("csi", counts, scores));
}

TEST(Scoring, TheCsiIsTheSumOfWeightedFactorsOverThree) {
  EXPECT_DOUBLE_EQ(csi({3, 4, 2, 3, 2, 1}, {7, 2, 2, 0, 2, 4}).at("csi"), 41.0 / 3);
  EXPECT_DOUBLE_EQ(csi({5, 4, 2, 0, 1, 3}, {10, 1, 1, 0, 1, 2}).at("csi"), 21);
  const Scores scores = csi({5, 4, 1, 1, 2, 2}, {7, 6, 6, 6, 5, 4});
  EXPECT_DOUBLE_EQ(scores.at("csi"), 89.0 / 3);
  EXPECT_DOUBLE_EQ(scores.at("csi_without_collaboration"), 27);  // 5 × 54 / 10
  EXPECT_EQ(scores.at("csi_immersion_score"), 5);
  EXPECT_EQ(scores.at("csi_immersion_count"), 2);
  EXPECT_EQ(scores.at("csi_immersion_weighted"), 10);
}

TEST(Scoring, CollaborationCountsZeroWhereItIsNotAsked) {
  AnswerSheets sheets = weighted_answers("csi", {5, 4, 1, 1, 2, 2}, {7, 6, 6, 6, 5, 4});
  sheets["csi"]["collaboration_1"] = sheets["csi"]["collaboration_2"] = {.state = AnswerState::not_applicable};
  EXPECT_DOUBLE_EQ(scale_scores(study(), sheets).at("csi"), 18);
}

TEST(Scoring, TheCsiIsMissingIfAnyAnswerIs) {
  const AnswerSheets whole = weighted_answers("csi", {5, 4, 1, 1, 2, 2}, {7, 6, 6, 6, 5, 4});
  for (const auto& [questionnaire, answers] : whole) {
    for (const auto& [item, answer] : answers) {
      AnswerSheets sheets = whole;
      sheets[questionnaire][item] = {.state = AnswerState::declined};
      EXPECT_FALSE(scale_scores(study(), sheets).contains("csi")) << item;
    }
  }
}

TEST(Scoring, TheSusReversesItsEvenItems) {
  AnswerSheets sheets;
  for (int item = 1; const int value : {1, 2, 5, 1, 1, 3, 5, 4, 5, 1}) {
    sheets["sus"][fmt::format("sus_{}", item++)] = number(value);
  }
  EXPECT_EQ(scale_scores(study(), sheets).at("sus"), 65);
  sheets["sus"].erase("sus_3");
  EXPECT_FALSE(scale_scores(study(), sheets).contains("sus"));

  Study lenient = study();
  lenient.questionnaires.at("sus").scales.front().minimum = 9;
  EXPECT_DOUBLE_EQ(scale_scores(lenient, sheets).at("sus"), 22.0 / 9 * 10 * 2.5);
}

TEST(Scoring, TheTlxIsBothRawAndWeighted) {
  const Scores scores =
      scale_scores(study(), weighted_answers("nasa_tlx", {5, 0, 4, 1, 3, 2}, {80, 10, 60, 25, 70, 55}));
  EXPECT_DOUBLE_EQ(scores.at("tlx_raw"), 50);
  EXPECT_DOUBLE_EQ(scores.at("tlx"), 985.0 / 15);
}

TEST(Scoring, AScalesItemIsAColumnOnlyIfThePlanNamesIt) {
  Study planned = study();
  EXPECT_EQ(std::ranges::count(score_columns(planned), "mental", &ScoreColumn::name), 0);
  planned.plan.measures.push_back({.id = "mental"});
  EXPECT_EQ(std::ranges::count(score_columns(planned), "mental", &ScoreColumn::name), 1);
}

TEST(Arrangement, WithoutCollaborationItsItemsAndEmptiedPagesAreLeftOut) {
  const Questionnaire& ratings = study().questionnaires.at("ratings");
  const Arrangement alone = arrange(ratings, &study().condition("none"), Random{1});
  EXPECT_EQ(alone.pages.size(), 1);
  EXPECT_THAT(alone.not_applicable, ElementsAre("preview", "history", "conflicts", "chat"));
  EXPECT_EQ(arrange(ratings, &study().condition("sync"), Random{1}).pages.size(), 2);
}

TEST(Arrangement, EveryPairComesFirstAndOnEitherSideForSomeone) {
  const Questionnaire& pairs = study().questionnaires.at("csi_comparisons");
  std::set<std::pair<std::string, std::string>> first;
  for (std::uint64_t seed = 1; seed <= 400; ++seed) {
    const QuestionnairePage page = page_as_shown(pairs, arrange(pairs, nullptr, Random{seed}), 0);
    ASSERT_EQ(page.items.size(), 15);
    first.emplace(page.items.front().id, page.items.front().options.front().id);
  }
  EXPECT_EQ(first.size(), 30);
}

TEST(Answers, ANumberMustBeOnTheScale) {
  const Item slider{.type = Declared<ItemType>{"slider"}, .min = 0, .max = 10, .step = 0.1};
  for (const double value : {0.0, 0.3, double{7.3F}, 10.0}) EXPECT_FALSE(unacceptable(slider, number(value))) << value;
  for (const double value : {-0.1, 0.25, 10.1, std::nan("")}) EXPECT_TRUE(unacceptable(slider, number(value))) << value;
  EXPECT_TRUE(unacceptable(slider, typed("7")));
  EXPECT_TRUE(unacceptable(slider, {.state = AnswerState::answered}));
}

TEST(Answers, ChoicesMustSuitTheType) {
  Item item{.type = Declared<ItemType>{"single"}, .options = {{"a", "A"}, {"b", "B"}, {"c", "C"}}};
  EXPECT_FALSE(unacceptable(item, chosen({"b"})));
  EXPECT_TRUE(unacceptable(item, chosen({"a", "b"})));
  EXPECT_TRUE(unacceptable(item, chosen({"d"})));
  item.type = Declared<ItemType>{"multiple"};
  EXPECT_FALSE(unacceptable(item, chosen({"a", "b"})));
  EXPECT_TRUE(unacceptable(item, chosen({"a", "a"})));
  EXPECT_TRUE(unacceptable(item, chosen({})));
  item.type = Declared<ItemType>{"ranking"};
  EXPECT_FALSE(unacceptable(item, chosen({"c", "a", "b"})));
  EXPECT_TRUE(unacceptable(item, chosen({"c", "a"})));
}

TEST(Answers, TextIsLimitedInCharactersRatherThanBytes) {
  const Item item{.type = Declared<ItemType>{"long_text"}};
  std::string text;
  for (std::size_t i = 0; i < max_text_characters; ++i) text += "é";
  EXPECT_FALSE(unacceptable(item, typed(text)));
  EXPECT_TRUE(unacceptable(item, typed(text + "e")));
}

TEST(Answers, OnlyAChoiceThatIsOfferedCanBeMade) {
  const Item item{.decline = "Prefer not to say"};
  EXPECT_FALSE(unacceptable(item, {.state = AnswerState::declined}));
  EXPECT_FALSE(unacceptable(item, {}));
  EXPECT_TRUE(unacceptable(item, {.state = AnswerState::not_applicable}));
}

TEST(Answers, APageNeedsAllButItsOptionalItems) {
  const QuestionnairePage page{.items = {{.id = "a"}, {.id = "b", .optional = true}, {.id = "c"}, {.id = "d"}}};
  EXPECT_THAT(missing_items(page, {{"a", {.state = AnswerState::declined}}, {"c", {}}}), ElementsAre("c", "d"));
}

}  // namespace
}  // namespace tandem
