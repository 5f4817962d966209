#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tasks/craft/task_json.hpp"
#include "tasks/story/quest.hpp"
#include "tests/support/stories.hpp"

namespace tandem::story {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

struct Player : Adventure {
  using Adventure::Adventure;

  void does(std::string_view deed, const std::string& object) { act(deed_called(deed), object); }
  void agrees() {
    does("talk", "captain");
    reply(1);
  }
};

// The next four follow the pirate story as Schenk et al. (2013) tell it.

TEST(PirateStory, BranchesWhenTheCaptainsLineIsReachedAndNotBefore) {
  Player player{pirate_story()};
  EXPECT_THAT(player.active_points(), ElementsAre("Start"));
  player.does("talk", "captain");
  EXPECT_THAT(player.world.replies, ElementsAre("No, get them yourself.", "I will fetch them."));
  player.reply(0);
  EXPECT_THAT(player.active_points(), ElementsAre("Start"));
  EXPECT_TRUE(player.world.find("quarters_door")->locked);

  player.agrees();
  EXPECT_THAT(player.active_points(), ElementsAre("Parrot", "Rum", "Kill"));
  EXPECT_FALSE(player.world.find("quarters_door")->locked);
}

TEST(PirateStory, RemembersAParrotThatIsFetchedTooEarly) {
  Player player{pirate_story()};
  player.does("pick_up", "parrot");
  EXPECT_THAT(player.world.journal, IsEmpty());
  EXPECT_EQ(player.story.state_of(1), PointState::waiting);

  player.agrees();
  EXPECT_THAT(player.world.journal, ElementsAre("The captain has sent me on an errand.", "I have caught the parrot."));
  EXPECT_EQ(player.story.state_of(1), PointState::succeeded);
  EXPECT_THAT(player.active_points(), ElementsAre("Rum", "Kill"));
}

TEST(PirateStory, MergesAfterAsManyPointsAsItsAuthorSays) {
  for (const double needs : {1.0, 2.0}) {
    Document pirate = pirate_story();
    apply(pirate, set_field(EntityId::counted(kind::point, 0, 4), field::needs, needs), {});
    Player player{pirate};
    player.agrees();
    player.does("pick_up", "rum");
    EXPECT_EQ(player.story.state_of(4), needs == 1 ? PointState::active : PointState::waiting);
    player.does("pick_up", "parrot");
    EXPECT_THAT(player.active_points(), ElementsAre("Kill", "Return"));
    player.does("talk", "captain");
    EXPECT_EQ(player.world.gold, 50);
    EXPECT_THAT(player.active_points(), IsEmpty());
  }
}

TEST(PirateStory, CanEndWithTheParrotFetchedAndTheCaptainKilled) {
  Player player{pirate_story()};
  player.agrees();
  player.does("pick_up", "parrot");
  player.does("attack", "captain");
  EXPECT_EQ(player.story.state_of(2), PointState::failed);
  EXPECT_EQ(player.story.state_of(4), PointState::waiting);
  EXPECT_THAT(player.active_points(), IsEmpty());
}

/// Talking to the guard activates a second point, which has this cause.
Document story_then(std::string_view cause) {
  return story_with(fmt::format(R"("points": [
    {{"id": "start", "causes": [{{"type": "talked_to", "person": "guard", "do": [{{"type": "succeed", "point": "start"}}]}}]}},
    {{"id": "next", "name": "Next", "after": ["start"], "causes": [{}]}}])",
                                cause));
}

TEST(EarlyCause, DoesNothingTwiceWhenItCatchesUp) {
  Player player{story_then(R"({"type": "picked_up", "item": "key", "do": [
    {"type": "pay", "amount": 1}, {"type": "is_active", "point": "next"},
    {"type": "question", "answer": "$is_active", "yes": [{"type": "pay", "amount": 10}], "no": [{"type": "pay", "amount": 100}]},
    {"type": "succeed", "point": "next"}]})")};
  player.does("pick_up", "key");
  EXPECT_EQ(player.world.gold, 101);
  EXPECT_EQ(player.story.state_of(1), PointState::waiting);
  player.does("talk", "guard");
  EXPECT_EQ(player.world.gold, 111);
  EXPECT_EQ(player.story.state_of(1), PointState::succeeded);
}

TEST(EarlyCause, CatchesUpOnceForEachObjectAndLeavesItsPointActive) {
  Player player{story_then(R"({"type": "any_picked_up", "do": [{"type": "is_active", "point": "next"},
    {"type": "question", "answer": "$is_active", "yes": [{"type": "give", "item": "$subject", "person": "guard"}, {"type": "pay"}]}]})")};
  for (const char* item : {"key", "coin", "key"}) player.does("pick_up", item);
  player.does("talk", "guard");
  EXPECT_EQ(player.world.gold, 20);
  EXPECT_EQ(player.world.find("coin")->holder, "guard");
  EXPECT_THAT(player.active_points(), ElementsAre("Next"));
}

TEST(Controls, DelayWhatTheyHoldWithTheLabelsAsTheyWereAndRepeatIt) {
  Player player{story_then(R"({"type": "activated", "do": [{"type": "repeat", "times": 2, "do": [
    {"type": "has_gold", "amount": 5},
    {"type": "delay", "seconds": 1.5, "do": [{"type": "question", "answer": "$has_gold",
      "yes": [{"type": "journal", "text": "rich"}], "no": [{"type": "journal", "text": "poor"}]}]},
    {"type": "pay", "amount": 5}]}]})")};
  player.does("talk", "guard");
  player.story.advance(player.world, 1499);
  EXPECT_THAT(player.world.journal, IsEmpty());
  player.story.advance(player.world, 1);
  EXPECT_THAT(player.world.journal, ElementsAre("poor", "rich"));
}

TEST(Interpreter, LeavesOutWhatIsUnfinishedAndWhatUsesItsLabel) {
  Player player{story_then(R"({"type": "activated", "do": [{"type": "is_locked"}, {"type": "journal"},
    {"type": "question", "answer": "$is_locked", "no": [{"type": "pay"}]}, {"type": "pay", "amount": 3}]})")};
  player.does("talk", "guard");
  EXPECT_EQ(player.world.gold, 3);
  EXPECT_THAT(player.world.journal, IsEmpty());
}

TEST(Dialogue, GoesOnAtAnotherLineAndOffersOnlyWhatFits) {
  Player player{story_with(R"("dialogue": {"guard": {"lines": [{"id": "halt", "text": "Halt", "replies": [
    {"text": "Later", "only_while": "next"}, {"text": "Again", "goes_to": "halt"}, {"text": "Bye", "lines": [{"text": "Go"}]}]}]}},
    "points": [{"id": "start"}, {"id": "next"}])")};
  player.does("talk", "guard");
  player.reply(0);
  EXPECT_EQ(player.world.line.text, "Halt");
  EXPECT_THAT(player.world.replies, ElementsAre("Again", "Bye"));
  player.reply(1);
  EXPECT_EQ(player.world.line.text, "Go");
  EXPECT_THAT(player.world.replies, IsEmpty());
}

TEST(Quest, LetsThePlayerThroughADoorOnlyOnceItIsUnlockedAndOpened) {
  Quest quest{story_with(R"("points": [{"id": "start", "causes": [
    {"type": "picked_up", "item": "key", "do": [{"type": "set_lock", "object": "gate"}]},
    {"type": "entered", "area": "yard", "do": [{"type": "pay"}]}]}])"),
              nullptr};
  const auto walk = [&](int x, int y, double seconds) {
    for (int step = 0; step < arena::steps_in(seconds); ++step)
      quest.step({.x = static_cast<std::int8_t>(x), .y = static_cast<std::int8_t>(y)});
    quest.step({.action = static_cast<std::uint8_t>(Action::use)});
  };
  walk(1, 0, 0.4);
  walk(0, 1, 0.6);
  walk(1, 0, 3);
  walk(1, 0, 1);
  EXPECT_LT(quest.focus().x, 9);
  walk(-1, 0, 3);
  walk(1, 0, 3);
  walk(1, 0, 1);
  EXPECT_GT(quest.focus().x, 11);
  EXPECT_EQ(quest.adventure().world.gold, 10);
}

std::shared_ptr<const Checks> checks_in(const std::string& text, std::vector<Mistake>& mistakes) {
  return read_task_json(text, "task.json", mistakes).checks;
}

std::string reason_for(const Document& work, std::string_view script) {
  std::vector<Mistake> mistakes;
  const auto checks = checks_in(
      fmt::format(
          R"({{"format": 1, "title": "T", "craft": "story", "checks": [{{"id": "c", "title": "C", "script": [{}]}}]}})",
          script),
      mistakes);
  if (!mistakes.empty()) return refusal_for(mistakes).what();
  const auto watched = dynamic_cast<const arena::PlayedChecks&>(*checks).play(work, 0);
  while (!watched->over()) watched->step({});
  EXPECT_EQ(watched->verdict(), checks->run(work).at(0).reason);
  return checks->run(work).at(0).reason;
}

TEST(StoryChecks, SayWhatThePlayerDidAndWhatWasWrongWhetherGradedOrWatched) {
  const Document pirate = pirate_story();
  EXPECT_EQ(
      reason_for(pirate,
                 R"({"do": "talk", "object": "captain"}, {"reply": "FETCH"}, {"expect": "journal", "text": "errand"})"),
      "Passed.");
  EXPECT_EQ(
      reason_for(pirate, R"({"do": "pick_up", "object": "parrot"}, {"wait": 2}, {"expect": "gold", "amount": 5})"),
      "The player picked up Parrot. 2 s passed. The player has 0 gold, and should have 5.");
  EXPECT_EQ(reason_for(pirate, R"({"do": "open", "object": "quarters_door"})"),
            "The story began. The next step is “Open Cabin door”, but: Cabin door is locked.");
  EXPECT_EQ(reason_for(pirate, R"({"do": "talk", "object": "captain"}, {"reply": "{maybe}"})"),
            "The player talked to Captain Silver. A reply with “{maybe}” should be on offer.");
  EXPECT_THAT(reason_for(pirate, R"({"expect": "locked", "object": "hatch"})"),
              HasSubstr("The scene has no object “hatch”."));
}

TEST(StoryChecks, ListTheMistakesOfAScript) {
  const std::string listed = reason_for(
      {},
      R"({"do": "tak", "object": "x"}, {"expect": "journal"}, {"wait": 1, "text": "x"}, {"do": "talk", "wait": 1})");
  EXPECT_THAT(listed, HasSubstr(R"(script[0].do: "tak" is not something to do. Did you mean "talk"?)"));
  EXPECT_THAT(listed, HasSubstr(R"(script[1]: "text" is missing.)"));
  EXPECT_THAT(listed, HasSubstr("script[2].text: This has no meaning here."));
  EXPECT_THAT(listed, HasSubstr("script[3]: A line of a script does one thing."));
}

TEST(StoryChecks, FailAStoryThatWouldNeverFinish) {
  std::string steps = R"({"type": "delay"})";
  for (int depth = 0; depth < 30; ++depth)
    steps = fmt::format(R"({{"type": "repeat", "times": 100, "do": [{}]}})", steps);
  EXPECT_THAT(reason_for(story_then(fmt::format(R"({{"type": "activated", "do": [{}]}})", steps)),
                         R"({"do": "talk", "object": "guard"})"),
              HasSubstr("The story does too much at once."));
}

TEST(BundledQuests, PassOnlyTheNearMissesThatTheBriefAllows) {
  for (const std::string task : {"pirate", "healer"}) {
    const std::string folder = "studies/story-patterns/tasks/" + task;
    std::vector<Mistake> mistakes;
    const auto checks = checks_in(*read_file(folder + "/task.json", 1), mistakes);
    const Document solution = story_from(*read_file(folder + "/solution.story.json", 1));
    const NearMisses tried = checks->near_misses(solution);
    EXPECT_GT(tried.size(), 100);
    std::vector<std::string> passing;
    for (const NearMiss& miss : still_passing(*checks, solution, tried))
      passing.push_back(miss.place + " " + miss.change);
    EXPECT_THAT(
        passing,
        ElementsAre("points[0].causes[0].do[1] replaced by what it holds", "points[2].causes[0].do[0] point to",
                    "points[2].causes[0].do[1] replaced by what it holds",
                    "points[3].causes[0].do[1] replaced by what it holds", "points[3].causes[0].do[1].yes[3] person to",
                    "points[4].causes[0].do[0] point to", "points[4].causes[0].do[1] replaced by what it holds",
                    testing::EndsWith("lines[1] text to")));
  }
}

}  // namespace

}  // namespace tandem::story
