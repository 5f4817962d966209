#include <gmock/gmock.h>

#include "harness/archive/recordings.hpp"
#include "harness/client/replay/replay.hpp"
#include "harness/client/replay/replay_lanes.hpp"
#include "harness/results/export.hpp"
#include "harness/results/tables.hpp"
#include "tests/harness/designs/own_study.hpp"
#include "tests/harness/partners/seated_team.hpp"

namespace tandem {
namespace {

using namespace std::chrono_literals;

constexpr auto two_lines = R"("kind": "script", "told": "participant", "seconds_per_step": 10,
    "lines": [{"at_seconds": 25, "text": "Nearly there."}, {"at_seconds": 3, "text": "Hello."}])";

TEST(ScriptProgram, BuildsAndSpeaksByTheTrialsClock) {
  SeatedTeam team{study_with(two_lines)};
  team.pass(8s);
  EXPECT_THAT(team.chat(), testing::ElementsAre("Partner: Hello."));
  EXPECT_EQ(team.tree(0).count(kind::node), 0);
  team.pass(1s);
  EXPECT_EQ(team.tree(0).count(kind::node), 1);
  team.pass(80s);
  EXPECT_THAT(team.chat(), testing::ElementsAre("Partner: Hello.", "Partner: Nearly there."));
  const Document& solution = team.flow().study(1).tasks.at("guard").solution;
  EXPECT_EQ(craft_of(solution).write(team.tree(0)), craft_of(solution).write(solution));
  EXPECT_TRUE(team.work().partners.at(0).done);
  EXPECT_EQ(team.logged("rejected"), 0);
}

TEST(ScriptProgram, NeitherRepeatsItselfNorHurriesAfterARestart) {
  SeatedTeam team{study_with(two_lines)};
  team.pass(11s);
  team.restart();
  team.pass(5s);
  EXPECT_THAT(team.chat(), testing::ElementsAre("Partner: Hello."));
  EXPECT_EQ(team.editor(0).history().versions().size(), 1);
  team.pass(3s);
  EXPECT_EQ(team.editor(0).history().versions().size(), 2);
}

TEST(ScriptProgram, HoldsNobodyUpAndIsInTheReplayButInNoRow) {
  SeatedTeam team{study_with(two_lines)};
  team.pass(11s);
  team.add(0, "wait", {}, 400);
  team.finish();
  EXPECT_EQ(team.run().outcome, Outcome::completed);

  Recording recording{1};
  recording.add(recording_part(team.flow(), team.store, 1, 0));
  Replay replay{recording, 1};
  replay.seek(replay.length());
  EXPECT_EQ(replay.chat().at(0)->seat, 2);
  EXPECT_EQ(lanes_of(replay, recording.seats(1).size()).members.at(1).edits.size(), 1);

  team.seats.reset();
  team.people.clear();
  const results::Dataset data{std::move(team.store)};
  const analysis::Table scores = results::scores_table(data);
  EXPECT_THAT(cells_of(scores, "participant"), testing::ElementsAre("P1"));
  EXPECT_THAT(cells_of(scores, "tree_share"), testing::ElementsAre("0.5"));
  EXPECT_EQ(results::participants_table(data).row_count(), 1);
}

TEST(ScriptProgram, KeepsToItsRole) {
  StudyFiles files = study_with(two_lines);
  files["study.json"].insert(
      1, R"("roles": [{"id": "maker", "may_change": ["trees"]}, {"id": "critic", "may_change": []}],)");
  SeatedTeam team{files};
  team.pass(60s);
  EXPECT_EQ(team.work().partners.at(0).role, "critic");
  EXPECT_EQ(team.tree(0).count(kind::node), 0);
}

}  // namespace
}  // namespace tandem
