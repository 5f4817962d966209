#include <gmock/gmock.h>

#include "harness/client/forms/answer_drafts.hpp"
#include "tests/support/remote_study.hpp"

namespace tandem {
namespace {

using namespace std::chrono_literals;

struct Drafting : testing::Test {
  Drafting() { study.consent(); }

  static StudyFiles files() {
    StudyFiles files = remote_study("", R"({"type": "questionnaire", "questionnaire": "open"},)");
    files["questionnaires/open.json"] =
        R"({"format": 1, "title": "Open", "pages": [{"each": {"optional": true}, "items": [
      {"id": "story", "type": "long_text", "text": "Tell."}, {"id": "age", "type": "number", "text": "Age?", "min": 18, "max": 99},
      {"id": "fruit", "type": "ranking", "text": "Rank.", "options": [{"id": "fig", "text": "Fig"}, {"id": "lime", "text": "Lime"}]}]}]})";
    return files;
  }

  void type(std::string item, std::string text) {
    study.act(0, intent::DraftAnswer{std::move(item), {std::move(text)}});
  }
  void pause(Duration time = 1s) {
    study.clock.advance(time);
    study.people[0].client().tick();
    study.settle();
  }
  void reload() {
    study.people[0].reload();
    study.come_back(0);
  }
  Answer stored(const std::string& item) const {
    const Answers& answers = study.flow().participant(1).sittings.back().answers;
    return answers.contains(item) ? answers.at(item) : Answer{};
  }
  AnswerDraft shown(const std::string& item) const {
    return field_of({.id = item}, study.screen<screen::Questions>(0), study.model(0).drafts);
  }

  RemoteStudy study{files()};
};

TEST_F(Drafting, SteadyTypingReachesTheServerWithinASecondAndAReloadLosesNoKeystroke) {
  std::string text;
  for (int key = 0; key < 300; ++key) {
    type("story", text += static_cast<char>('a' + (key % 26)));
    pause(200ms);
    ASSERT_GE(stored("story").text.size() + 5, text.size());
  }
  type("story", text += "!");
  reload();
  EXPECT_EQ(shown("story").typed, text);
  EXPECT_EQ(stored("story").text, text);
}

TEST_F(Drafting, ATextPastTheLimitKeepsItsStartOnTheServerAndAllOfItInTheField) {
  std::string most;
  for (std::size_t count = 0; count < max_text_characters; ++count) most += "é";
  type("story", most + " and more");
  pause();
  reload();
  EXPECT_EQ(stored("story").text, most);
  EXPECT_EQ(shown("story").typed, most + " and more");
  study.act(0, intent::Continue{});
  EXPECT_TRUE(study.shows<screen::Questions>(0));
}

TEST_F(Drafting, AMistypedNumberIsShownAgainButTheNumberOnTheWayToItIsNotTheAnswer) {
  type("age", "25");
  pause();
  EXPECT_EQ(stored("age").number, 25);
  type("age", "255");
  reload();
  EXPECT_EQ(shown("age").typed, "255");
  EXPECT_EQ(stored("age"), Answer{});
}

TEST_F(Drafting, AHalfMadeRankingOutlastsAReloadAndHoldsThePageThoughItIsOptional) {
  study.act(0, intent::DraftAnswer{"fruit", {.ranked = {"lime"}}});
  reload();
  EXPECT_THAT(shown("fruit").ranked, testing::ElementsAre("lime"));
  study.act(0, intent::Continue{});
  EXPECT_TRUE(study.shows<screen::Questions>(0) && study.model(0).show_missing);
  study.act(0, intent::DraftAnswer{"fruit", {.ranked = {"lime", "fig"}}});
  study.act(0, intent::Continue{});
  EXPECT_TRUE(study.shows<screen::Lobby>(0));
  EXPECT_THAT(stored("fruit").choices, testing::ElementsAre("lime", "fig"));
}

TEST_F(Drafting, APageThatWasLeftOfflineShowsNothingThatItWouldThenLose) {
  study.leave(0);
  type("story", "before");
  study.act(0, intent::Continue{});
  ASSERT_TRUE(study.model(0).leaving);
  type("story", "before and after");
  study.act(0, intent::SetAnswer{"age", {.state = AnswerState::answered, .number = 30}});
  EXPECT_EQ(shown("story").typed, "before");
  EXPECT_EQ(shown("age").typed, "");
  study.come_back(0);
  EXPECT_EQ(stored("story").text, "before");
  EXPECT_FALSE(study.model(0).leaving);
  EXPECT_EQ(study.logged("rejected"), 0);
}

TEST_F(Drafting, WhatWasAnsweredOfflineIsKeptThoughTheSessionTimedOutMeanwhile) {
  study.leave(0);
  type("story", "on the train");
  pause();
  study.clock.advance(24h);
  study.pass(1s);
  study.come_back(0);
  EXPECT_EQ(study.ending(0), Ending::dropped_out);
  EXPECT_EQ(stored("story").text, "on the train");
}

TEST_F(Drafting, AWithdrawalIsAtStakeUntilItArrivesAndIsSentWhenThePageIsOpenedAgain) {
  EXPECT_FALSE(has_work_at_stake(study.model(0)));
  study.leave(0);
  study.act(0, intent::Withdraw{});
  EXPECT_TRUE(study.model(0).withdrawing && has_work_at_stake(study.model(0)));
  reload();
  EXPECT_EQ(study.ending(0), Ending::withdrew);
  EXPECT_FALSE(study.model(0).withdrawing || has_work_at_stake(study.model(0)));
}

TEST_F(Drafting, UnsentTextsInATaskOutlastAReloadAndAFieldThatWasBeingTypedInIsSet) {
  study.act(0, intent::Continue{});
  study.consent();
  study.act(1, intent::Continue{});
  for (const std::size_t person : {0, 1}) study.act(person, intent::Continue{});
  const EntityId node = study.add(0, "wait");
  study.act(0, intent::DraftLetter{"Dear researcher"});
  study.act(0, intent::KeepDraft{"chat", "Shall we"});
  study.act(0, intent::Hover{.typing = Write{node, field::comment, std::string{"half a tho"}}});
  reload();
  EXPECT_EQ(study.model(0).letter, "Dear researcher");
  EXPECT_EQ(study.editor(0).draft("chat"), "Shall we");
  EXPECT_EQ(study.tree(0).get<std::string>(node, field::comment), "half a tho");

  study.act(0, intent::SetField{node, field::comment, std::string{"a thought"}});
  reload();
  EXPECT_EQ(study.tree(0).get<std::string>(node, field::comment), "a thought");
}

}  // namespace
}  // namespace tandem
