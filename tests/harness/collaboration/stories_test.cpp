#include "tests/support/stories.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "harness/editors/story/model/story_gestures.hpp"
#include "tasks/story/quest.hpp"
#include "tests/support/random_edits.hpp"
#include "tests/support/simulated_team.hpp"

namespace tandem {
namespace {

constexpr auto three_points = R"("points": [
  {"id": "start", "causes": [{"type": "activated", "do": [{"type": "nearest", "object": "key"}, {"type": "repeat", "do": [{"type": "animate"}]}]}]},
  {"id": "a", "name": "A", "after": ["start"]}, {"id": "b", "name": "B", "after": ["start"]}])";

struct StoryTeam : SimulatedTeam {
  explicit StoryTeam(std::string_view mode) : SimulatedTeam{story_study(mode, story_file_with(three_points))} {}

  EntityId a = EntityId::counted(story::kind::point, 0, 1);
  EntityId b = EntityId::counted(story::kind::point, 0, 2);
  EntityId cause = tree(0).children(story::start()).at(0);
  EntityId nearest = tree(0).children(cause).at(0);
  EntityId repeat = tree(0).children(cause).at(1);
  EntityId animate = tree(0).children(repeat).at(0);
};

TEST(SharedStories, TwoPeopleWhoEachAddAnArcMakeNoCycleInAnyMode) {
  for (const std::string_view mode : {"none", "async", "sync", "live"}) {
    SCOPED_TRACE(mode);
    StoryTeam team{mode};
    team.dispatch(0, intent::AddArc{{team.a, team.b}});
    team.dispatch(1, intent::AddArc{{team.b, team.a}});
    team.settle();
    for (const std::size_t person : {0, 1}) {
      if (mode == "async") team.sync(person, 1 - person);
      EXPECT_TRUE(has_no_cycle(team.tree(person)));
      EXPECT_EQ(team.tree(person).count(story::kind::arc), 3);
    }
    EXPECT_EQ(reading(team.tree(0)) == reading(team.tree(1)), mode == "sync" || mode == "live");
    if (mode != "async") continue;
    EXPECT_THAT(team.conflicts(0, 1),
                testing::Contains(testing::Field(&Difference::description,
                                                 "Arc from B to A is deleted in yours and kept in theirs")));
    team.perform(0, 1, team.rows(0, 1));
    EXPECT_TRUE(has_no_cycle(team.tree(0)));
    EXPECT_THAT(team.rows(0, 1), testing::IsEmpty());
  }
}

TEST(SharedStories, ALabelThatIsOutOfScopeInMineStaysBehindUntilItIsKnownThere) {
  StoryTeam team{"sync"};
  team.act(0, intent::MoveComponent{team.repeat, {team.cause, team.nearest}});
  team.act(1, intent::FillSlot{team.animate, "person", team.nearest});
  EXPECT_EQ(team.tree(0).get<std::string>(team.animate, "animate.person"), "");
  team.act(0, intent::Undo{});
  EXPECT_EQ(team.tree(0).get<std::string>(team.animate, "animate.person"), team.nearest.text);
}

TEST(SharedStories, AnErrorOfScopeHoldsAStoryBackFromPartners) {
  StoryTeam team{"sync"};
  team.act(0, intent::FillSlot{team.animate, "person", team.nearest});
  team.act(0, intent::MoveComponent{team.repeat, {team.cause, team.nearest}});
  team.act(0, intent::AddPoint{team.a});
  EXPECT_EQ(team.tree(1).count(story::kind::point), 3);
  team.act(0, intent::MoveComponent{team.repeat, {team.cause}});
  EXPECT_EQ(team.tree(1).count(story::kind::point), 4);
}

TEST(SharedStories, ALockOnAPointCoversAllThatIsInItAndNobodyChangesTheScene) {
  StoryTeam team{"live"};
  team.act(0, intent::SetLock{story::start()});
  team.act(1, intent::FillSlot{team.animate, "person", {"h:guard"}});
  EXPECT_THAT(team.notice(1), testing::HasSubstr("Partner has locked Start."));
  team.act(1, intent::AddComponent{"line", {{"h:guard"}}});
  EXPECT_EQ(team.tree(0).count(story::kind::line), 1);
  team.set(1, {"h:gate"}, story::field::locked, false);
  EXPECT_EQ(team.notice(1), "The object cannot be changed.");
}

TEST(SharedStories, WhatIsAddedToADeletedCauseIsKeptAndCanBeMoved) {
  StoryTeam team{"live"};
  team.dispatch(0, intent::DeletePart{team.cause});
  team.dispatch(1, intent::AddComponent{"pay", {team.cause}});
  team.settle();
  const EntityId stray = team.tree(0).all(story::kind::step).at(0);
  EXPECT_THAT(problems(team.tree(0)),
              testing::Contains(
                  testing::Field(&Problem::summary, "Pay (10) has lost its place, and is left out of the game.")));
  team.act(0, intent::AddComponent{"activated", {team.a}});
  team.act(1, intent::MoveComponent{stray, {team.tree(1).children(team.a).at(0)}});
  EXPECT_EQ(story::top_of(team.tree(0), stray), team.a);
}

TEST(SharedStories, AKeyPressedBetweenTwoStepsOfTheGameCountsOnce) {
  SimulatedTeam team{SimulatedTeam::story_study("live", R"({"format": 1, "scene": {"objects": {
    "player": {"type": "person", "position": [1, 1]}, "guard": {"type": "person", "position": [2, 1]}}},
    "points": [{"id": "start", "causes": [{"type": "talked_to", "person": "guard", "do": [{"type": "pay"}]}]}]})")};
  team.act(0, intent::SetRunning{});
  team.dispatch(0, intent::Steer{{.action = static_cast<std::uint8_t>(story::Action::use)}});
  team.clock.advance(Duration{100});
  team.dispatch(0, intent::Steer{});
  EXPECT_EQ(team.model(0).play->run()->as<story::Quest>().adventure().world.gold, 10);
}

}  // namespace

}  // namespace tandem
