#include <gtest/gtest.h>

#include "harness/editors/tree/model/tree_gestures.hpp"
#include "tests/support/simulated_team.hpp"

namespace tandem {
namespace {

/// More different cells than are shared by chance, and more bytes than one piece holds.
SimulatedTeam& with_large_paste(SimulatedTeam& team) {
  std::string nodes;
  for (int node = 0; node < 1500; ++node)
    nodes += fmt::format(R"({}{{"type": "say", "text": "{:>200}"}})", node == 0 ? "" : ",", node);
  team.act(0, intent::Paste{.text = fmt::format(R"({{"format": 1, "loose": [{}]}})", nodes)});
  EXPECT_EQ(team.tree(0).count(kind::node), 1500) << team.notice(0);
  return team;
}

TEST(LargeRooms, AnAlternativeHoldsNoCopyOfTheCellsThatItWasForkedWith) {
  SimulatedTeam team{"async"};
  with_large_paste(team).act(0, intent::Fork{"first"});
  team.act(0, intent::Fork{"second"});
  const Document& home = team.workspace().branch(1).head();
  const Document& fork = team.workspace().branch(4).head();
  ASSERT_TRUE(fork == home);
  const auto is_shared = [&](const Write& one) {
    return fork.cell(one.entity, one.field) == home.cell(one.entity, one.field);
  };
  EXPECT_TRUE(std::ranges::all_of(contents(home), is_shared));
}

TEST(LargeRooms, ALineThatDropsBetweenPiecesShowsNoHalfRoomAndTheNextBringsItWhole) {
  SimulatedTeam team{"async"};
  with_large_paste(team).act(0, intent::Fork{"first"});
  const Document before = team.tree(0);
  pilot::MemoryLink& link = team.people[0];
  link.connect(*team.hub);
  team.reach_hub(0);
  ASSERT_FALSE(team.hub->flush());
  ASSERT_GT(link.incoming().size(), 4);
  for (int piece = 0; piece < 4; ++piece) link.carry_down();
  EXPECT_TRUE(team.tree(0) == before);
  link.connect(*team.hub);
  team.settle();
  EXPECT_TRUE(team.tree(0) == before);
  EXPECT_TRUE(team.tree(0) == team.workspace().branch(3).head());
}

TEST(LargeRooms, ACommentOnAVersionIsSentAloneAndOnlyToWhoeverWritesThatBranch) {
  SimulatedTeam team{"async"};
  team.act(0, intent::CommentOnVersion{.text = "the first remark"});
  team.dispatch(0, intent::CommentOnVersion{.text = "the second remark"});
  team.reach_hub(0);
  ASSERT_FALSE(team.hub->flush());
  const std::string frame = team.people[0].incoming().at(0);
  EXPECT_NE(frame.find("the second remark"), std::string::npos);
  EXPECT_EQ(frame.find("the first remark"), std::string::npos);
  for (auto& link : team.people) {
    link.reload();
    link.connect(*team.hub);
  }
  team.settle();
  EXPECT_EQ(team.editor(0).desk.comments().size(), 2);
  EXPECT_TRUE(team.editor(1).desk.comments().empty());
}

}  // namespace
}  // namespace tandem
