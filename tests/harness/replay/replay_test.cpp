#include "harness/client/replay/replay.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <future>
#include <random>

#include "harness/archive/recordings.hpp"
#include "harness/client/replay/replay_lanes.hpp"
#include "harness/editors/tree/model/tree_gestures.hpp"
#include "harness/results/dataset.hpp"
#include "support/files.hpp"
#include "tasks/tree/tree_file.hpp"
#include "tests/support/simulation.hpp"

namespace tandem {
namespace {

using namespace std::chrono_literals;

Recording recording_of(const Simulation& lab, TeamId team = 1) {
  Recording recording{team};
  while (const auto after = recording.wanted()) recording.add(recording_part(lab.flow(), lab.store, team, *after));
  return recording;
}

/// Has the clients send their telemetry, and the hub store it.
void let_pass(Simulation& lab, Duration time) {
  lab.clock.advance(time);
  for (auto& link : lab.people) link.client().tick();
  lab.settle();
  lab.hub.value().tick();
  lab.settle();
}

Intent any_gesture(const Editor& editor, std::mt19937& chance) {
  if (editor.past) return intent::ViewVersion{};
  const std::vector<EntityId> nodes = editor.document().all(kind::node);
  const auto any_node = [&] { return nodes.at(chance() % nodes.size()); };
  const Point at{.x = static_cast<double>(chance() % 900), .y = static_cast<double>(chance() % 900)};
  switch (nodes.empty() ? 0 : chance() % 9) {
    case 1: return intent::Delete{{any_node()}};
    case 2: return intent::Move{{{any_node(), at}}};
    case 3: return intent::Connect{.node = any_node(), .parent = any_node()};
    case 4: return intent::Undo{};
    case 5: return intent::Sync{3 - editor.desk.seat()};
    case 6: return intent::ViewVersion{chance() % (editor.history().versions().size() + 1)};
    default: return intent::AddNode{.type = chance() % 2 == 0 ? "sequencer" : "wait", .at = at};
  }
}

class ReplayInEachMode : public testing::TestWithParam<const char*> {};

TEST_P(ReplayInEachMode, SeekingInAnyOrderGivesTheTreeAndSelectionThatEachClientHadThen) {
  Simulation lab{small_study(GetParam())};
  lab.start_team();
  std::seed_seq seed{7};
  std::mt19937 chance{seed};
  std::vector<std::pair<Duration, std::vector<Editor>>> moments;
  for (Duration at = 1s; at <= 150s; at += 1s) {
    let_pass(lab, 1s);
    const std::size_t person = chance() % 2;
    lab.act(person, any_gesture(lab.editor(person), chance));
    moments.emplace_back(at, std::vector{lab.editor(0), lab.editor(1)});
  }
  let_pass(lab, 1s);
  ASSERT_GT(lab.logged("transaction"), 40U);

  Replay replay{recording_of(lab), 1};
  std::ranges::shuffle(moments, chance);
  for (const auto& [at, editors] : moments) {
    replay.seek(at);
    for (Author seat = 1; seat <= 2; ++seat) {
      const Document& tree = *replay.sight(seat).tree;
      ASSERT_TRUE(tree == editors[seat - 1].document()) << "seat " << seat << " at " << at.count();
      ASSERT_EQ(tree.count(kind::node), editors[seat - 1].document().count(kind::node));
      ASSERT_EQ(replay.sight(seat).selection, editors[seat - 1].selection);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Modes, ReplayInEachMode, testing::Values("none", "async", "sync", "live"));

TEST(ReplayOfAPause, ShowsTheMembersOwnEditsAndNotThoseThatWereHeldBack) {
  Simulation lab{small_study("live", 2, R"("history", "pausing")")};
  lab.start_team();
  const std::vector<std::pair<std::size_t, Intent>> steps{
      {1, intent::AddNode{.type = "say"}},  {0, intent::PauseIncoming{}},         {1, intent::AddNode{.type = "seek"}},
      {0, intent::AddNode{.type = "wait"}}, {0, intent::AddNode{.type = "flee"}}, {0, intent::Undo{}},
      {0, intent::ViewVersion{1}},          {0, intent::ViewVersion{}},           {0, intent::PauseIncoming{}},
      {1, intent::AddNode{.type = "say"}},  {0, intent::PauseIncoming{false}}};
  std::vector<Editor> editors;
  for (const auto& [person, step] : steps) {
    let_pass(lab, 1s);
    lab.act(person, step);
    editors.push_back(lab.editor(0));
  }
  let_pass(lab, 1s);
  ASSERT_EQ(editors[4].document().count(kind::node), 3U);

  Replay replay{recording_of(lab), 1};
  for (const int step : {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 4, 9, 3, 6, 5, 0}) {
    SCOPED_TRACE(step);
    replay.seek((step + 1) * 1s);
    const Editor& editor = editors.at(static_cast<std::size_t>(step));
    EXPECT_EQ(write_tree(*replay.sight(1).tree), write_tree(editor.document()));
    EXPECT_EQ(replay.sight(1).pausing, editor.paused);
    EXPECT_EQ(replay.sight(1).version.has_value(), editor.past.has_value());
  }
}

struct ReplayOfAPair : testing::Test {
  ReplayOfAPair() { lab.start_team(); }

  /// Acts a second later.
  void then(std::size_t person, const Intent& intent) {
    let_pass(lab, 1s);
    lab.act(person, intent);
  }

  Simulation lab{small_study("async", 2, R"("chat", "history", "alternatives")")};
};

TEST_F(ReplayOfAPair, ShowsTheViewAndThePointerFromWhenTheyMovedAndNotFromWhenTheServerHeard) {
  const Viewport moved{.centre = {.x = 40, .y = -70}, .zoom = 0.5};
  then(0, intent::Look{moved});
  then(0, intent::Hover{.cursor = Point{.x = 12, .y = 34}});
  then(0, intent::Report{telemetry::CanvasSized{{.x = 800, .y = 500}}});
  let_pass(lab, 1s);

  Replay replay{recording_of(lab), 1};
  replay.seek(999ms);
  EXPECT_EQ(replay.sight(1).viewport, Viewport{});
  replay.seek(1s);
  EXPECT_EQ(replay.sight(1).viewport, moved);
  EXPECT_EQ(replay.sight(1).pointer, std::nullopt);
  replay.seek(3s);
  EXPECT_EQ(replay.sight(1).pointer, (Point{.x = 12, .y = 34}));
  EXPECT_EQ(replay.sight(1).canvas_size, (Point{.x = 800, .y = 500}));
  EXPECT_EQ(replay.sight(2).viewport, Viewport{});
  EXPECT_EQ(replay.sight(2).canvas_size, std::nullopt);
}

TEST_F(ReplayOfAPair, FollowsSomeoneOntoAnAlternativeAndBack) {
  then(0, intent::AddNode{.type = "wait"});
  then(0, intent::Fork{"Bolder"});
  then(0, intent::AddNode{.type = "wait"});
  then(0, intent::SwitchBranch{1});
  let_pass(lab, 1s);

  Replay replay{recording_of(lab), 1};
  replay.seek(3s);
  EXPECT_TRUE(replay.sight(1).alternative);
  EXPECT_EQ(replay.sight(1).tree->count(kind::node), 2U);
  replay.seek(4s);
  EXPECT_FALSE(replay.sight(1).alternative);
  EXPECT_EQ(replay.sight(1).tree->count(kind::node), 1U);
}

TEST_F(ReplayOfAPair, StepsThroughEventsOrEditsInBothDirections) {
  then(1, intent::SendChat{"You first."});
  then(0, intent::AddNode{.type = "wait"});
  then(1, intent::SetDone{true});
  then(0, intent::SetDone{true});

  Replay replay{recording_of(lab), 1};
  std::vector<std::string> captions{std::string{replay.caption()}};
  while (captions.back() != "The trial ended" && captions.size() < 20) {
    replay.step_forward(Replay::Stride::event);
    captions.emplace_back(replay.caption());
  }
  EXPECT_EQ(captions,
            (std::vector<std::string>{"The trial started", "P2: Wrote “You first.”", "P1: Added Wait", "P1: Selected 1",
                                      "P2: Pressed Done", "P1: Pressed Done", "The trial ended"}));
  EXPECT_EQ(replay.now(), 4s);
  replay.step_back(Replay::Stride::edit);
  EXPECT_EQ(replay.now(), 2s);
  EXPECT_EQ(replay.chat().size(), 1U);
  EXPECT_FALSE(replay.sight(2).done);
  replay.step_back(Replay::Stride::edit);
  EXPECT_EQ(replay.now(), 0s);
  EXPECT_TRUE(replay.chat().empty());
  EXPECT_EQ(replay.sight(1).tree->count(kind::node), 0U);
}

TEST_F(ReplayOfAPair, LanesHoldEachPersonsEditsMessagesAndAbsences) {
  then(0, intent::AddNode{.type = "wait"});
  then(1, intent::SendChat{"Back soon."});
  then(1, intent::Report{telemetry::Attended{.focused = false, .hidden = true}});
  then(1, intent::Report{telemetry::Attended{}});
  lab.people[0].disconnect();
  let_pass(lab, 1s);
  lab.people[0].connect(lab.hub.value());
  lab.settle();
  then(1, intent::SetDone{true});
  then(0, intent::SetDone{true});

  const Lanes lanes = lanes_of(Replay{recording_of(lab), 1}, 2);
  EXPECT_EQ(lanes.members[0].edits, std::vector<Duration>{1s});
  EXPECT_EQ(lanes.members[0].disconnected, (std::vector<Stretch>{{.from = 4s, .to = 5s}}));
  EXPECT_EQ(lanes.members[1].messages, std::vector<Duration>{2s});
  EXPECT_EQ(lanes.members[1].hidden, (std::vector<Stretch>{{.from = 3s, .to = 4s}}));
  EXPECT_EQ(lanes.members[1].done, (std::vector<Stretch>{{.from = 6s, .to = 7s}}));
  EXPECT_TRUE(lanes.members[1].edits.empty());
}

TEST_F(ReplayOfAPair, ALongRecordingComesInPartsThatLoseAndRepeatNothing) {
  constexpr std::size_t messages = 1500;
  for (std::size_t index = 0; index < messages; ++index) lab.act(0, intent::SendChat{std::to_string(index)});
  EXPECT_TRUE(recording_part(lab.flow(), lab.store, 1, 0).more_after.has_value());

  const Replay replay{recording_of(lab), 1};
  const std::vector<const Happening*> chat = replay.chat();
  ASSERT_EQ(chat.size(), messages);
  for (std::size_t index = 0; index < messages; ++index) {
    ASSERT_EQ(std::get<event::ChatSent>(chat[index]->fact).text, std::to_string(index));
  }
}

TEST_F(ReplayOfAPair, ATeamOrATrialThatDoesNotExistIsRefused) {
  lab.consent();
  lab.consent();
  EXPECT_EQ(recording_part(lab.flow(), lab.store, 3, 0).refusal, "There is no team T3. The last one is T2.");
  EXPECT_EQ(recording_part(lab.flow(), lab.store, 2, 0).refusal,
            "T2 has not started a trial, so there is nothing to replay.");
  EXPECT_FALSE(why_not_tag(lab.flow(), 1, {.id = "a", .position = 1, .code = "x"}));
  EXPECT_TRUE(why_not_tag(lab.flow(), 0, {.id = "a", .position = 1, .code = "x"}));
  EXPECT_TRUE(why_not_tag(lab.flow(), 1, {.id = "a", .position = 0, .code = "x"}));
  EXPECT_TRUE(why_not_tag(lab.flow(), 1, {.id = "a", .position = 2, .code = "x"}));
  EXPECT_TRUE(why_not_tag(lab.flow(), 1, {.id = "a", .position = 1, .from_ms = 2s, .to_ms = 1s, .code = "x"}));
  EXPECT_TRUE(why_not_tag(lab.flow(), 1, {.id = "a", .position = 1, .code = std::string(101, 'x')}));
}

TEST(ReplayArchive, TagsReachADatabaseThatIsBeingServedAndLeaveItsHeartbeatAlone) {
  const TemporaryFolder folder;
  const std::filesystem::path database = folder.path() / "study.db";
  Simulation lab{small_study("sync"), Store::for_writing(database)};
  lab.start_team();
  const std::optional<Time> alive = lab.store.last_alive();

  const Archive archive{database};
  const event::Tagged kept{.id = "a", .position = 1, .from_ms = 1s, .to_ms = 2s, .code = "planning"};
  auto tagging = std::async(std::launch::async, [&, later = lab.clock.now() + 1h] {
    archive.tag(1, {.id = "a", .position = 1, .code = "first thought"}, later);
    archive.tag(1, kept, later);
    archive.tag(1, {.id = "b", .position = 1, .code = "a slip"}, later);
    archive.tag(1, {.id = "b", .position = 1}, later);
  });
  while (tagging.wait_for(5ms) == std::future_status::timeout) {
    lab.hub->tick();
    lab.settle();
  }
  tagging.get();
  EXPECT_THROW(archive.tag(2, kept, lab.clock.now()), Refusal);
  EXPECT_EQ(lab.store.last_alive(), alive);

  lab.add(0, "wait");
  EXPECT_EQ(lab.tree(1).count(kind::node), 1U);
  EXPECT_EQ(recording_of(lab).tags_in(1), std::vector{kept});
  EXPECT_EQ(results::Dataset::open(database).tags().size(), 1U);
}

}  // namespace
}  // namespace tandem
