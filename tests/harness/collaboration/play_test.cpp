#include <gmock/gmock.h>

#include "tasks/arena/match.hpp"
#include "tests/support/simulated_team.hpp"

namespace tandem {
namespace {

/// A pair in Sync whose Slime walks to a post. Its one check wants it there.
struct Players : Simulation {
  explicit Players(std::string_view features) : Simulation{study(features)} { start_team(); }

  static StudyFiles study(std::string_view features) {
    StudyFiles files = small_study("live", 2, features);
    files["tasks/guard/task.json"] = R"({"format": 1, "title": "Guard", "checks": [
      {"id": "goes", "title": "Goes home", "script": [{"expect": "at", "name": "home", "within": 10}]}]})";
    files["tasks/guard/start.tree.json"] = R"({"format": 1, "root": {"type": "sequencer", "children": [
      {"type": "wait"}, {"type": "seek", "target": "player"}]}})";
    return files;
  }

  const Play& play() const { return model(0).play.value(); }
  const tandem::Run& run() const { return play().run().value(); }
  const arena::Game& game() const { return run().as<arena::Match>().game(); }

  void play_for(int tenths, arena::Input input = {}) {
    for (int tenth = 0; tenth < tenths; ++tenth) {
      clock.advance(Duration{100});
      dispatch(0, intent::Steer{input});
    }
  }
};

TEST(Play, KeepsTimeAtItsSpeedAndPausesAtABreakpoint) {
  Players players{R"("game")"};
  EXPECT_TRUE(players.play().results().empty()) << "checks that are not shown stay on the server";
  players.dispatch(0, intent::SetSpeed{0.5});
  players.dispatch(0, intent::SetRunning{});
  players.play_for(10);
  EXPECT_EQ(players.run().moment(), 30);

  players.dispatch(0, intent::ToggleBreakpoint{node(3)});
  players.play_for(50);
  EXPECT_EQ(players.run().moment(), 61);
  EXPECT_EQ(players.play().paused_at(), node(3));
  players.dispatch(0, intent::StepOnce{});
  EXPECT_EQ(players.run().moment(), 62);
}

TEST(Play, HoldsAPartnersChangesBackUntilItStopsAndMyOwnEditStopsIt) {
  Players players{R"("game")"};
  players.dispatch(0, intent::SetRunning{});
  const EntityId theirs = players.add(1, "say");
  EXPECT_FALSE(players.tree(0).living(theirs));
  EXPECT_TRUE(players.play().running());

  players.add(0, "wander");
  EXPECT_FALSE(players.play().run());
  EXPECT_EQ(players.tree(0).count(kind::node), 5);
}

TEST(Liveness, ReplaysTheSameInputsToTheSameMomentAfterAnyonesEdit) {
  Players players{R"("liveness")"};
  players.dispatch(0, intent::SetRunning{});
  players.play_for(20, {.x = 1});
  const arena::World before = players.game().world();
  const std::uint64_t trace = players.game().trace();

  players.act(1, intent::SetField{node(2), "wait.seconds", 1.5});
  EXPECT_EQ(players.run().moment(), 120);
  EXPECT_TRUE(players.game().world()[arena::Role::player].at == before[arena::Role::player].at);
  EXPECT_TRUE(players.run().path_before().back() == before[arena::Role::slime].at);
  EXPECT_NEAR(distance(players.run().path().back(), players.run().path().front()), 1.5, 0.01);

  players.dispatch(0, intent::Rehearse{Write{node(2), "wait.seconds", 1.0}});
  EXPECT_EQ(players.game().trace(), trace);
  EXPECT_EQ(players.logged("transaction"), 1);

  players.dispatch(0, intent::Scrub{30});
  EXPECT_EQ(players.game().nodes().at(node(2)).status, arena::Status::running);
  players.dispatch(0, intent::Scrub{120});
  EXPECT_EQ(players.game().trace(), trace);
}

TEST(Liveness, ThePathFromBeforeMyOwnEditOutlastsTheServersConfirmation) {
  Players players{R"("liveness")"};
  players.dispatch(0, intent::SetRunning{});
  players.play_for(20, {.x = 1});
  const std::vector<arena::Vec> before = players.run().path();

  players.act(0, intent::SetField{node(2), "wait.seconds", 1.5});
  ASSERT_EQ(players.model(0).unsaved, 0);
  EXPECT_FALSE(players.run().path() == before);
  EXPECT_TRUE(players.run().path_before() == before);
}

TEST(ShownChecks, CanBeWatchedAndCanStandBeforeDone) {
  Players players{R"("done_needs_checks")"};
  players.dispatch(0, intent::WatchCheck{0});
  players.play_for(101);
  EXPECT_EQ(players.run().present().verdict(), "Slime had not reached home by 10.0 s.");
  players.act(0, intent::SetDone{});
  EXPECT_EQ(players.logged("done"), 0);

  players.act(1, intent::SetField{node(3), "seek.target", std::string{"home"}});
  EXPECT_EQ(players.play().passed(), 1);
  players.act(0, intent::SetDone{});
  EXPECT_EQ(players.logged("done"), 1);
}

}  // namespace
}  // namespace tandem
