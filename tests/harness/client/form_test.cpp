#include "harness/client/forms/form.hpp"

#include <gmock/gmock.h>

namespace tandem {
namespace {

using testing::ElementsAre;

struct Forms : testing::Test {
  Item& ask(std::string id, std::string_view type) {
    Item& item = questions.content.items.emplace_back(Item{.id = std::move(id), .type = Declared<ItemType>{type}});
    if (item.is_numeric()) item.max = 2;
    if (item.type->part == AnswerPart::choices) item.options = {{"fig", "Fig"}, {"lime", "Lime"}};
    return item;
  }
  form::Form page(std::string_view typing_in = "") const { return form::form_of(questions, model, typing_in); }
  form::Field first() const { return page().groups.at(0).fields.at(0); }
  /// Clicks a choice of the first field, and keeps what that asks for. False if it asks for nothing.
  bool click(std::size_t choice) {
    const std::optional<Intent> asked = form::click(first(), first().choices.at(choice));
    if (!asked) return false;
    if (const auto* set = std::get_if<intent::SetAnswer>(&*asked)) questions.answers[set->item] = set->answer;
    if (const auto* half = std::get_if<intent::DraftAnswer>(&*asked)) model.drafts.answers[half->item] = half->draft;
    return true;
  }

  screen::Questions questions;
  Model model;
};

TEST_F(Forms, RowsShareAMatrixWhileTheyOfferTheSameColumns) {
  questions.content.matrix = true;
  for (const char* id : {"a", "b", "c"}) ask(id, "likert").labels = {"Low", "High"};
  questions.content.items.back().decline = "Pass";
  const std::vector<form::Group> groups = page().groups;
  ASSERT_EQ(groups.size(), 2);
  EXPECT_EQ(groups[0].fields.size(), 2);
  EXPECT_THAT(groups[0].columns, ElementsAre("Low", "", "High"));
  EXPECT_THAT(groups[1].columns, ElementsAre("Low", "", "High", "Pass"));
}

TEST_F(Forms, ASecondClickTakesBackOnlyAnAnswerThatMayBeLeftOut) {
  Item& item = ask("a", "likert");
  click(1);
  EXPECT_EQ(first().answer.number, 1);
  EXPECT_FALSE(click(1));
  item.optional = true;
  click(1);
  EXPECT_EQ(first().answer, Answer{});
}

TEST_F(Forms, ClearingTheLastCheckboxLeavesNoAnswer) {
  ask("a", "multiple");
  click(1);
  click(0);
  EXPECT_THAT(first().answer.choices, ElementsAre("lime", "fig"));
  click(0);
  click(1);
  EXPECT_EQ(first().answer, Answer{});
}

TEST_F(Forms, HalfARankingIsAProblemOnlyOnTryingToGoOn) {
  ask("a", "ranking");
  click(1);
  EXPECT_EQ(first().choices[1].place, 1);
  EXPECT_FALSE(first().choices[0].chosen());
  EXPECT_EQ(first().problem, "");
  model.show_missing = true;
  EXPECT_EQ(first().problem, "Please give every option a place.");
}

TEST_F(Forms, ANumberIsJudgedOnceTheKeyboardHasLeftIt) {
  ask("a", "number");
  model.drafts.answers["a"].typed = "7";
  EXPECT_EQ(page("a").groups[0].fields[0].problem, "");
  EXPECT_EQ(first().problem, "Give a number from 0 to 2.");
}

TEST_F(Forms, ASliderKeepsToItsStepsAndKeysStartFromItsMiddle) {
  ask("a", "slider").step = 0.1;
  EXPECT_THAT(first().labels, ElementsAre("0", "2"));
  EXPECT_EQ(form::snapped(first(), 0.31), 0.3);
  EXPECT_EQ(form::nudged(first(), -1), 1);
  questions.answers["a"] = {.state = AnswerState::answered, .number = 2};
  EXPECT_EQ(form::nudged(first(), -1), 1.9);
  EXPECT_FALSE(form::slide(first(), form::nudged(first(), 1)));
}

}  // namespace
}  // namespace tandem
