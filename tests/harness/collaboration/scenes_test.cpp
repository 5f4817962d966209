#include <gmock/gmock.h>

#include "harness/editors/scene/model/scene.hpp"
#include "harness/editors/scene/model/scene_gestures.hpp"
#include "harness/editors/tree/model/tree_gestures.hpp"
#include "tasks/arena/match.hpp"
#include "tests/support/simulated_team.hpp"
#include "tests/support/trees.hpp"

namespace tandem {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

struct SceneTeam : SimulatedTeam {
  explicit SceneTeam(std::string_view mode = "live") : SimulatedTeam{mode, small_scene} {}

  Point position(std::size_t person, const EntityId& id) const { return pose_of(tree(person), id).position; }
  void move(std::size_t person, const EntityId& id, Point to) {
    act(person, intent::SetPoses{{{id, {.position = to}}}});
  }
  EntityId place(std::size_t person, const char* prefab) {
    act(person, intent::PlaceObject{.prefab = prefab, .position = {8, 8}});
    return *editor(person).selection.begin();
  }

  EntityId wall = object(3);
};

TEST(SharedScenes, AMoveSendsOneCellAndALateJoinerGetsTheCurrentScene) {
  SceneTeam team;
  team.people[1].disconnect();
  const EntityId coin = team.place(0, "coin");
  team.move(0, team.wall, {4, 4});
  EXPECT_THAT(team.workspace().history(1).versions().back().changes, testing::SizeIs(1));
  team.people[1].reload();
  team.people[1].connect(*team.hub);
  team.settle();
  EXPECT_TRUE(team.tree(1).living(coin));
  EXPECT_TRUE(team.position(1, team.wall) == (Point{4, 4}));
}

TEST(SharedScenes, ADragReachesAPartnerTenTimesASecondAndChangesNothingUntilItEnds) {
  SceneTeam team;
  team.tick = 10ms;
  team.clock.advance(1s);
  std::set<double> seen;
  for (int frame = 0; frame < 100; ++frame) {
    team.act(0, intent::Hover{.dragging = {{team.wall, {.position = {frame / 10.0, 1}}}}});
    seen.insert(team.editor(1).desk.presence().at(1).dragging.at(team.wall).position.x);
  }
  EXPECT_EQ(seen.size(), 10);
  EXPECT_TRUE(team.position(1, team.wall) == (Point{6, 5}));
  team.act(0, intent::Hover{});
  EXPECT_TRUE(team.editor(1).desk.presence().at(1).dragging.empty());
}

TEST(SharedScenes, PausingHoldsAPartnersChangesBackWhileMineGoOut) {
  SceneTeam team;
  team.act(1, intent::PauseIncoming{});
  team.move(0, team.wall, {4, 4});
  const EntityId coin = team.place(1, "coin");
  team.act(1, intent::SetRunning{});
  team.act(1, intent::StopGame{});
  EXPECT_TRUE(team.position(1, team.wall) == (Point{6, 5}));
  EXPECT_TRUE(team.tree(1).living(coin) && team.tree(0).living(coin));
  EXPECT_EQ(team.editor(1).changes_waiting(), 1);
  team.act(1, intent::Undo{});
  EXPECT_FALSE(team.tree(1).living(coin) || team.tree(0).living(coin));
  team.act(1, intent::PauseIncoming{false});
  EXPECT_TRUE(team.tree(1) == team.tree(0));
}

TEST(SharedScenes, ALockOnAGroupGuardsItsObjectsButTakesNotes) {
  SceneTeam team;
  team.act(0, intent::GroupObjects{{team.wall}});
  team.act(0, intent::SetLock{*team.editor(0).selection.begin()});
  team.move(1, team.wall, {4, 4});
  EXPECT_THAT(team.notice(1), HasSubstr("Partner has locked Group."));
  team.act(1, intent::AddNote{.object = team.wall, .text = "Further left?"});
  EXPECT_TRUE(team.position(0, team.wall) == (Point{6, 5}));
  EXPECT_EQ(make_scene(team.tree(0)).find(team.wall)->open_notes, 1);
}

TEST(SharedScenes, InSyncAnObjectArrivesAndItsMoveIsAConflict) {
  SceneTeam team{"sync"};
  const EntityId coin = team.place(0, "coin");
  team.move(0, coin, {2, 3});
  EXPECT_TRUE(team.position(1, coin) == (Point{8, 8}));
  EXPECT_THAT(team.conflicts(1, 0),
              testing::ElementsAre(testing::Field(&Difference::description,
                                                  "Coin: position is (8 m, 8 m) in yours and (2 m, 3 m) in theirs")));
  team.perform(1, 0, team.rows(1, 0));
  EXPECT_TRUE(team.position(1, coin) == (Point{2, 3}));
}

TEST(SharedScenes, PlayRunsTheSceneAsItStands) {
  SceneTeam team;
  team.move(0, object(2), {3, 1});
  team.act(1, intent::SetRunning{});
  team.tick = 100ms;
  for (int frame = 0; frame < 6; ++frame) team.act(1, intent::Steer{{.x = 1}});
  EXPECT_EQ(team.model(1).play->run()->as<arena::Match>().game().world().fate(), arena::Fate::escaped);
  EXPECT_FALSE(team.model(1).play->running());
}

TEST(SharedScenes, ATaskOffersOnlyItsOwnKindsOfEntity) {
  SceneTeam scene;
  scene.act(0, intent::AddNode{.type = "wait"});
  EXPECT_EQ(scene.notice(0), "In this task, you may not change the trees.");
  scene.act(0, intent::Delete{{ground()}});
  EXPECT_TRUE(has_scene(scene.tree(1)));

  Simulation plain{small_study("live")};
  plain.start_team();
  EXPECT_TRUE(plain.editor(0).desk.workspace().rights == Rights::of({right::trees, right::variables}));
}

}  // namespace
}  // namespace tandem
