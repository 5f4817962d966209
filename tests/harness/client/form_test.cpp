#include <gmock/gmock.h>

#include "harness/client/forms/pages.hpp"
#include "harness/client/participant/typing.hpp"

namespace tandem {
namespace {

using testing::ElementsAre;

struct Forms : testing::Test {
  Forms() { model.screen.content = screen::Questions{}; }

  screen::Questions& questions() { return std::get<screen::Questions>(model.screen.content); }
  Item& ask(std::string id, std::string_view type) {
    Item& item = questions().content.items.emplace_back(
        Item{.id = std::move(id), .type = Declared<ItemType>{type}, .text = "Which?"});
    if (item.is_numeric()) item.max = 2;
    if (item.type->part == AnswerPart::choices) item.options = {{"fig", "Fig"}, {"lime", "Lime"}};
    return item;
  }
  std::vector<form::Group> groups() {
    std::vector<form::Group> all;
    for (const form::Block& block : pages.page(model, {}).main.blocks) {
      if (const auto* group = std::get_if<form::Group>(&block)) all.push_back(*group);
    }
    return all;
  }
  form::Field first() { return groups().at(0).fields.at(0); }
  Answer answer() { return questions().answers["a"]; }

  /// Acts on the field "a", and keeps what that asks for. False if it asks for nothing.
  bool act(form::Act act) {
    act.place = pages.page(model, {}).place;
    act.control = "answer/a";
    const form::Asked asked = pages.act(act, model, {});
    for (const Intent& intent : asked.intents) {
      if (const auto* half = std::get_if<intent::DraftAnswer>(&intent)) model.drafts.answers[half->item] = half->draft;
      if (const auto* set = std::get_if<intent::SetAnswer>(&intent)) {
        questions().answers[set->item] = set->answer;
        model.drafts.answers.erase(set->item);
      }
    }
    return !asked.intents.empty();
  }
  bool choose(std::string choice) { return act({.choice = std::move(choice)}); }

  Model model;
  form::Pages pages;
};

TEST_F(Forms, RowsShareAMatrixWhileTheyOfferTheSameColumns) {
  questions().content.matrix = true;
  for (const char* id : {"a", "b", "c"}) ask(id, "likert").labels = {"Low", "High"};
  questions().content.items.back().decline = "Pass";
  ASSERT_EQ(groups().size(), 2);
  EXPECT_EQ(groups()[0].fields.size(), 2);
  EXPECT_THAT(groups()[0].columns, ElementsAre("Low", "", "High"));
  EXPECT_THAT(groups()[1].columns, ElementsAre("Low", "", "High", "Pass"));
}

TEST_F(Forms, OnlyAnAnswerThatMayBeLeftOutOffersToBeCleared) {
  Item& item = ask("a", "likert");
  choose("1");
  EXPECT_EQ(answer().number, 1);
  EXPECT_FALSE(choose("1"));
  EXPECT_EQ(first().clear, "");
  item.optional = true;
  EXPECT_EQ(first().clear, "Clear this answer");
  choose(form::take_back);
  EXPECT_EQ(answer(), Answer{});
}

TEST_F(Forms, ClearingTheLastCheckboxLeavesNoAnswer) {
  ask("a", "multiple");
  choose("lime");
  choose("fig");
  EXPECT_THAT(answer().choices, ElementsAre("lime", "fig"));
  choose("fig");
  choose("lime");
  EXPECT_EQ(answer(), Answer{});
}

TEST_F(Forms, HalfARankingIsAProblemOnlyOnTryingToGoOn) {
  ask("a", "ranking");
  choose("lime");
  EXPECT_EQ(first().choices[1].place, 1);
  EXPECT_FALSE(first().choices[0].chosen());
  EXPECT_EQ(first().problem, "");
  model.show_missing = true;
  EXPECT_EQ(first().problem, "Please give every option a place.");
}

TEST_F(Forms, ANumberIsJudgedOnceTheKeyboardHasLeftIt) {
  ask("a", "number");
  act({.text = "7"});
  EXPECT_EQ(first().problem, "");
  choose(form::left_field);
  EXPECT_EQ(first().problem, "Give a number from 0 to 2.");
}

TEST_F(Forms, ANumberCanBeTypedInArabicOrHindiDigits) {
  ask("a", "number");
  for (const auto& [typed, problem] :
       {std::pair{"٢", ""}, std::pair{"१", ""}, std::pair{"٩", "Give a number from 0 to 2."}}) {
    model.drafts.answers["a"].typed = typed;
    EXPECT_EQ(first().problem, problem) << typed;
  }
}

TEST_F(Forms, ASliderKeepsToItsStepsAndKeysStartFromItsMiddle) {
  Item& item = ask("a", "slider");
  item.step = 0.1;
  item.ticks = true;
  EXPECT_THAT(first().labels, ElementsAre("0", "2"));
  EXPECT_EQ(first().ticks, 21);
  choose(form::step_down);
  EXPECT_EQ(answer().number, 1);
  act({.number = 0.31});
  EXPECT_EQ(answer().number, 0.3);
  act({.number = 2});
  EXPECT_FALSE(choose(form::step_up));
  choose(form::step_down);
  EXPECT_EQ(answer().number, 1.9);
}

TEST_F(Forms, TypingBesideAnOptionChoosesItAndAnotherChoiceDropsTheText) {
  ask("a", "single").options.back().write_in = true;
  choose("lime");
  model.show_missing = true;
  EXPECT_EQ(first().problem, "Please type your answer beside that option.");
  choose("fig");
  act({.text = "Kiwi"});
  EXPECT_TRUE(first().choices[1].chosen());
  EXPECT_FALSE(first().choices[0].chosen());
  choose("fig");
  EXPECT_EQ(answer(), (Answer{.state = AnswerState::answered, .choices = {"fig"}}));
}

TEST_F(Forms, AFollowUpComesAndGoesWithTheAnswerBeforeIt) {
  ask("a", "single");
  ask("why", "short_text").when = When{.item = "a", .accept = {.options = {"lime"}}};
  EXPECT_EQ(groups().size(), 1);
  choose("lime");
  EXPECT_EQ(groups().size(), 2);
  choose("fig");
  EXPECT_EQ(groups().size(), 1);
}

TEST_F(Forms, AnActOnAPageThatHasGoneDoesNothing) {
  model.screen.content = screen::Page{"One"};
  const std::string place = pages.page(model, {}).place;
  EXPECT_EQ(pages.act({.place = place, .control = "Continue"}, model, {}).intents.size(), 1);
  ++model.screen.step;
  EXPECT_EQ(pages.act({.place = place, .control = "Continue"}, model, {}).intents.size(), 0);
}

TEST_F(Forms, EveryWordComesFromTheCatalogue) {
  ask("a", "multiple").optional = true;
  const Catalogue words{
      {"{} (optional)", "{} (freiwillig)"}, {"Choose all that apply.", "Mehrere"}, {"Continue", "Weiter"}};
  const Speaking speaking{words};
  EXPECT_EQ(first().label, "Which? (freiwillig)");
  EXPECT_EQ(first().hint, "Mehrere");
  EXPECT_EQ(std::get<form::Buttons>(pages.page(model, {}).main.blocks.back()).buttons.at(0).label, "Weiter");
}

TEST(TypingMeter, CountsKeysAndPastesAndOnlyTheTimeSpentInOneField) {
  using std::chrono::seconds;
  TypingMeter meter;
  meter.see(1, "a", 1, "", "I", Time{seconds{10}});
  meter.see(1, "a", 1, "I", "I.", Time{seconds{12}});
  meter.see(1, "a", 0, "I.", "I größer.", Time{seconds{15}});
  meter.see(1, "b", 1, "", "x", Time{seconds{60}});
  EXPECT_THAT(meter.take(),
              ElementsAre(telemetry::Typed{1, "a", 2, 1, 7, seconds{5}}, telemetry::Typed{1, "b", 1, 0, 0, {}}));
  meter.see(1, "b", 1, "x", "xy", Time{seconds{61}});
  EXPECT_THAT(meter.take(), ElementsAre(telemetry::Typed{1, "b", 1, 0, 0, seconds{1}}));
}

}  // namespace
}  // namespace tandem
