#include <gmock/gmock.h>

#include "harness/results/anonymous_tables.hpp"
#include "harness/results/tables.hpp"
#include "tests/harness/designs/own_study.hpp"

namespace tandem {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

struct Steps : testing::Test {
  void begin() { run.emplace(study.files()).consent(); }
  void answer(const std::string& item, const Answer& given) {
    run->act(0, intent::SetAnswer{.item = item, .answer = given});
  }
  void go_on() { run->act(0, intent::Continue{}); }
  const screen::Questions& questions() const { return std::get<screen::Questions>(run->model(0).screen.content); }
  void do_the_task() {
    go_on();
    run->act(0, intent::SetDone{true});
  }
  void pass(Duration time) {
    run->clock.advance(time);
    run->hub->tick();
    run->settle();
  }
  results::Dataset data() {
    pass(2s);
    run->people.clear();
    run->hub.reset();
    return results::Dataset{std::move(run->store)};
  }

  void ask_whether_used() {
    const std::string if_used = R"("when": {"item": "used", "accept": ["yes"]})";
    study.questionnaires["use"] = fmt::format(
        R"("pages": [{{"items": [{{"id": "used", {0}}}, {{"id": "often", {1}, {2}}}]}}, {{{2}, "items": [{{"id": "liked", {1}}}]}}])",
        yes_or_no, one_to_five, if_used);
    study.questionnaires["more"] = fmt::format(R"("pages": [{{"items": [{{"id": "again", {}}}]}}])", one_to_five);
    study.before = fmt::format(
        R"({{"type": "questionnaire", "questionnaire": "use"}}, {{"type": "page", "page": "more", {0}}}, {{"type": "questionnaire", "questionnaire": "more", {0}}},)",
        if_used);
  }

  void set_a_quiz() {
    study.questionnaires["quiz"] =
        fmt::format(R"("pages": [{{"items": [{{"id": "one", {}, "accept": ["yes"], "feedback": "It is yes."}},
      {{"id": "two", "type": "multiple", "text": "Which?", "options": [{{"id": "a", "text": "A"}}, {{"id": "b", "text": "B"}}], "accept": ["a"]}}]}}])",
                    yes_or_no);
    study.before = R"({"type": "quiz", "questionnaire": "quiz", "tries": 2},)";
    begin();
  }

  OwnStudy study;
  std::optional<Simulation> run;
};

TEST_F(Steps, WhatDependsOnAnAnswerIsShownAfterIt) {
  ask_whether_used();
  begin();
  answer("used", chose({"yes"}));
  go_on();
  EXPECT_EQ(questions().page, 0) << "The follow-up on this page needs an answer.";
  answer("often", rated(2));
  go_on();
  answer("liked", rated(4));
  go_on();
  EXPECT_TRUE(run->shows<screen::Page>(0));
  go_on();
  EXPECT_EQ(questions().content.items.at(0).id, "again");
}

TEST_F(Steps, WhatIsSkippedIsNotApplicableEvenIfItWasAnsweredBeforeAChangeOfMind) {
  ask_whether_used();
  begin();
  answer("used", chose({"yes"}));
  answer("often", rated(2));
  answer("used", chose({"no"}));
  go_on();
  ASSERT_TRUE(run->shows<screen::GetReady>(0));
  do_the_task();
  const results::Dataset logged = data();
  const analysis::Table responses = responses_table(logged);
  EXPECT_THAT(cells_of(responses, "item", {{"state", "not_applicable"}}), ElementsAre("often", "liked", "again"));
  EXPECT_THAT(cells_of(scores_table(logged), "often"), ElementsAre(""));
}

TEST_F(Steps, AWhenOnALaterOrUnknownItemIsAMistake) {
  const auto with_when_on = [&](const char* item) {
    study.questionnaires["use"] = fmt::format(
        R"("pages": [{{"items": [{{"id": "first", {0}}}, {{"id": "often", {1}, "when": {{"item": "{2}", "accept": ["yes"]}}}}, {{"id": "used", {0}}}]}}])",
        yes_or_no, one_to_five, item);
    study.before = R"({"type": "questionnaire", "questionnaire": "use"},)";
    return study.mistakes();
  };
  EXPECT_EQ(with_when_on("first"), "");
  EXPECT_EQ(
      with_when_on("used"),
      R"(questionnaires/use.json: pages[0].items[1].when.item: "used" is not asked before this, so nobody would have answered it yet. Name an earlier item, or move that one up.)");
  EXPECT_THAT(with_when_on("often"), HasSubstr("is not asked before this"));
  EXPECT_THAT(with_when_on("frist"), HasSubstr(R"(No questionnaire has an item "frist". Did you mean "first"?)"));
}

TEST_F(Steps, AQuizExplainsAWrongAnswerAndGivesAnotherTry) {
  set_a_quiz();
  EXPECT_FALSE(questions().content.items.at(0).accept) << "The right answers stay on the server.";
  EXPECT_EQ(questions().content.items.at(0).feedback, "");
  answer("one", chose({"no"}));
  answer("two", chose({"a", "b"}));
  run->dispatch(0, intent::Continue{});
  go_on();  // A double click uses one try.
  EXPECT_EQ(questions().marks, 1);
  EXPECT_THAT(questions().wrong, ElementsAre(testing::Pair("one", "It is yes."), testing::Pair("two", "")));
  answer("one", chose({"yes"}));
  answer("two", chose({"a"}));
  go_on();
  do_the_task();
  const analysis::Table scores = scores_table(data());
  EXPECT_THAT(cells_of(scores, "quiz_first_try"), ElementsAre("0"));
  EXPECT_THAT(cells_of(scores, "quiz_last_try"), ElementsAre("2"));
  EXPECT_THAT(cells_of(scores, "quiz_tries"), ElementsAre("2"));
}

TEST_F(Steps, AfterTheLastTryTheAnswersStandAndTheStudyGoesOn) {
  set_a_quiz();
  answer("one", chose({"no"}));
  answer("two", chose({"a"}));
  go_on();
  go_on();
  answer("one", chose({"yes"}));
  go_on();
  do_the_task();
  EXPECT_TRUE(run->flow().participant(1).failed_checks.empty());
  const analysis::Table scores = scores_table(data());
  EXPECT_THAT(cells_of(scores, "one"), ElementsAre("no"));
  EXPECT_THAT(cells_of(scores, "quiz_last_try"), ElementsAre("1"));
}

TEST_F(Steps, ABreakCannotBeCutShortAndEndsByItself) {
  study.before = R"({"type": "break", "minutes": 90},)";
  begin();
  go_on();
  run->act(0, intent::StopWaiting{});
  pass(89min);
  EXPECT_TRUE(run->shows<screen::Break>(0));
  EXPECT_FALSE(run->model(0).screen.answer_by) << "Nobody is asked whether they are there.";
  pass(1min);
  EXPECT_TRUE(run->shows<screen::GetReady>(0));
}

TEST_F(Steps, WhoeverClosesTheLidForABreakHasTheUsualGraceAfterIt) {
  study.keys = R"("tasks": ["a", "b"], "repeats": 2, "conditions": [{"id": "only", "mode": "live"}])";
  study.in_trials = R"(, {"type": "break", "minutes": 10})";
  run.emplace(study.files()).start_team();
  for (const std::size_t person : {0U, 1U}) run->act(person, intent::SetDone{true});
  run->people.at(1).disconnect();
  pass(10min);
  go_on();
  pass(1min);
  EXPECT_FALSE(run->flow().participant(2).ending);
  pass(2min);
  EXPECT_EQ(run->flow().participant(2).ending, Ending::dropped_out);
}

TEST_F(Steps, AWriteInIsExportedWithHowItWasTypedButNotAnonymously) {
  study.questionnaires["use"] =
      R"("pages": [{"items": [{"id": "tool", "type": "multiple", "text": "Which?", "options": [{"id": "pen", "text": "Pen"}, {"id": "other", "text": "Other", "write_in": true}]}]}])";
  study.before = R"({"type": "questionnaire", "questionnaire": "use"},)";
  begin();
  run->act(0, intent::DraftAnswer{.item = "tool", .draft = {"C", {"pen", "other"}}, .keystrokes = 1});
  pass(3s);
  run->act(0, intent::DraftAnswer{.item = "tool", .draft = {"Chalk", {"pen", "other"}}});
  go_on();
  do_the_task();
  const results::Dataset logged = data();
  const analysis::Table responses = responses_table(logged);
  for (const auto& [column, value] : {std::pair{"write_in", "Chalk"},
                                      {"keystrokes", "1"},
                                      {"pastes", "1"},
                                      {"pasted_characters", "4"},
                                      {"typing_seconds", "3"}})
    EXPECT_THAT(cells_of(responses, column), ElementsAre("", value)) << column;
  EXPECT_THAT(cells_of(scores_table(logged), "tool_text"), ElementsAre("Chalk"));
  EXPECT_THAT(cells_of(anonymous_table(scores_table(logged), results::Sheet::scores, logged.flow()), "tool_text"),
              ElementsAre(""));
  EXPECT_THAT(cells_of(anonymous_table(responses, results::Sheet::responses, logged.flow()), "write_in"),
              ElementsAre("", ""));
}

TEST_F(Steps, AQuestionnaireAskedTwiceNeedsOccasionsAndHasColumnsForEach) {
  study.questionnaires["mood"] = fmt::format(
      R"("pages": [{{"items": [{{"id": "calm", {}}}]}}], "scales": [{{"id": "mood", "rule": "sum", "items": ["calm"], "offset": 10}}])",
      one_to_five);
  study.before = R"({"type": "questionnaire", "questionnaire": "mood", "occasion": "pre"},)";
  study.after = R"(, {"type": "questionnaire", "questionnaire": "mood"})";
  EXPECT_THAT(study.mistakes(), HasSubstr(R"(Give each of these steps its own "occasion")"));
  study.after = R"(, {"type": "questionnaire", "questionnaire": "mood", "occasion": "post"})";
  begin();
  answer("calm", rated(2));
  go_on();
  do_the_task();
  answer("calm", rated(5));
  go_on();
  const results::Dataset logged = data();
  EXPECT_THAT(cells_of(scores_table(logged), "mood_pre"), ElementsAre("12"));
  EXPECT_THAT(cells_of(scores_table(logged), "mood_post"), ElementsAre("15"));
  EXPECT_THAT(cells_of(responses_table(logged), "occasion"), ElementsAre("pre", "post"));
}

TEST_F(Steps, ATeamsSizeIsDrawnBeforeAnyoneIsSeatedSoNobodyIsASoloForWantOfAPartner) {
  study.keys =
      R"("tasks": ["a"], "factors": [{"id": "size", "between": true, "levels": [{"id": "solo"}, {"id": "triad"}]}],
    "conditions": [{"id": "solo", "levels": {"size": "solo"}, "mode": "none", "team_size": 1}, {"id": "triad", "levels": {"size": "triad"}, "mode": "live", "team_size": 3}])";
  run.emplace(study.files());
  std::vector<std::size_t> missing;
  for (std::size_t person = 0; person < 8; ++person) {
    run->consent();
    if (const auto* lobby = std::get_if<screen::Lobby>(&run->model(person).screen.content))
      missing.push_back(lobby->missing);
  }
  EXPECT_THAT(missing, ElementsAre(2, 1, 2, 1));
  std::multiset<std::size_t> sizes;
  for (const Team& team : run->flow().teams()) sizes.insert(team.members.size());
  EXPECT_THAT(sizes, ElementsAre(1, 1, 3, 3));
}

TEST_F(Steps, ATeamCannotChangeItsSizeBetweenTrials) {
  study.keys =
      R"("tasks": ["a", "b"], "conditions": [{"id": "solo", "mode": "none", "team_size": 1}, {"id": "pair", "mode": "live"}])";
  EXPECT_THAT(study.mistakes(), HasSubstr(R"(The same team meets "solo" and "pair", which have teams of 1 and of 2.)"));
}

}  // namespace

}  // namespace tandem
