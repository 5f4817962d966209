#include <gmock/gmock.h>

#include "tests/conditions/team.hpp"
#include "tests/support/random_edits.hpp"
#include "tests/support/trees.hpp"

namespace tandem {
namespace {

using enum DifferenceType;
using testing::ElementsAre;

constexpr auto seconds = "wait.seconds";
constexpr auto two_waits = R"("root": {"type": "sequencer", "children": [{"type": "wait"}, {"type": "wait"}]})";

TEST(Sync, AnErrorHoldsBackLaterWorkUntilItIsPutRight) {
  Team team{Mode::sync, 2, tree_with(two_waits)};
  team.edit(1, set_field(node(2), seconds, VariableRef{"rest"}));
  team.edit(1, add_node(node(1, 1), "say", {}));
  EXPECT_TRUE(team.workspace.branch(1).held_back());
  EXPECT_FALSE(team.head(2).living(node(1, 1)));
  team.edit(1, *add_variable(team.head(1), "rest", 3.0));
  EXPECT_EQ(write_tree(team.head(2)), write_tree(team.head(1)));
  EXPECT_FALSE(team.history(2).can_undo(2));
}

TEST(Sync, ReorderingIsOnePriorityRowWhoseDismissalEndsWhenTheOrderChanges) {
  Team team{Mode::sync, 2, tree_with(R"("root": {"type": "selector", "children": [
      {"type": "wait"}, {"type": "say"}, {"type": "wander"}]})")};
  team.edit(1, connect_at(team.head(1), node(4), node(1), 0));
  ASSERT_THAT(team.rows(2, 1), ElementsAre(RowId{priority, node(1)}));
  const auto values = [&] { return differences(team.head(2), team.published(1)).at(0).values; };
  const std::size_t first = values();
  team.edit(1, set_field(node(1), field::name, std::string{"Top"}));
  EXPECT_EQ(values(), first);
  team.edit(1, connect_at(team.head(1), node(4), node(1), 1));
  EXPECT_NE(values(), first);
  team.take(2, 1, team.rows(2, 1));
  EXPECT_THAT(team.head(2).children(node(1)), ElementsAre(node(2), node(4), node(3)));
}

TEST(Async, WhatADismissalIsLoggedWithIsTheSameInEveryBuild) {
  Team team{Mode::async, 2, tree_with(two_waits)};
  team.edit(1, set_field(node(2), seconds, 2.0));
  team.edit(2, set_field(node(2), seconds, 3.0));
  // The 64-bit FNV-1a of "wait.seconds 1 3\nwait.seconds 1 2\n", worked out in Python.
  EXPECT_EQ(differences(team.head(2), team.published(1)).at(0).values, 0xc086396404bebaf0U);
}

TEST(Sync, ANodeThatDidNotFitArrivesOnceThereIsRoom) {
  Document start = empty_tree();
  for (std::uint32_t count = 1; count <= max_nodes; ++count) copy_into(start, add_node(node(count), "wait", {}));
  Team team{Mode::sync, 2, start};
  team.edit(2, remove(std::array{node(1)}) + add_node(node(1, 2), "say", {}));
  EXPECT_FALSE(team.head(1).living(node(1, 2)));
  team.edit(1, remove(std::array{node(2)}));
  EXPECT_TRUE(team.head(1).living(node(1, 2)));
}

TEST(Live, UndoLeavesWhatAPartnerHasOverwrittenAndErrorsHoldNothingBack) {
  Team team{Mode::live, 2, tree_with(two_waits)};
  team.edit(1, set_field(node(2), seconds, 5.0) + set_field(node(3), seconds, 5.0));
  team.edit(2, set_field(node(3), seconds, -7.0));
  team.undo(1);
  EXPECT_EQ(team.published(2).get<double>(node(2), seconds), 1);
  EXPECT_EQ(team.published(2).get<double>(node(3), seconds), -7);
}

TEST(Workspace, EachModeSaysWhoSeesAndWritesWhat) {
  for (const Mode mode : {Mode::none, Mode::async, Mode::sync}) {
    const Workspace workspace{{.mode = mode}, 2, empty_tree()};
    EXPECT_TRUE(workspace.may_write(2, 2));
    EXPECT_FALSE(workspace.may_write(1, 2));
    EXPECT_EQ(workspace.may_see(1, 2), mode != Mode::none);
    EXPECT_FALSE(workspace.may_see(1, 0) || workspace.may_see(1, 3) || workspace.may_see(3, 1));
  }
  const Workspace live{{.mode = Mode::live}, 2, empty_tree()};
  EXPECT_TRUE(live.may_write(2, 1));
  EXPECT_FALSE(live.may_write(2, 2) || live.may_write(3, 1));
}

TEST(History, UndoPassesOverADefaultWrittenInABlank) {
  Team team{Mode::none, 1, tree_with(two_waits)};
  team.edit(1, set_field(node(2), seconds, 5.0));
  team.edit(1, set_field(node(3), seconds, 1.0));
  team.undo(1);
  EXPECT_EQ(team.head(1).get<double>(node(2), seconds), 1);
}

TEST(History, GivesEachVersionASentence) {
  Team team{Mode::none, 1, tree_with(two_waits)};
  team.edit(1, add_node(node(1, 1), "wait", {}));
  team.edit(1, *connect(team.head(1), node(1, 1), node(1)));
  team.edit(1, set_field(node(1, 1), seconds, 2.5));
  team.edit(1, remove(std::array{node(1), node(2), node(3)}));
  team.undo(1);
  std::vector<std::string> sentences;
  for (const Version& version : team.history(1).versions()) sentences.push_back(sentence(version, team.head(1)));
  EXPECT_THAT(sentences, ElementsAre("Added Wait", "Connected Wait under Sequencer", "Set seconds of Wait to 2.5 s",
                                     "Deleted Sequencer and 2 more", "Undo: brought back Sequencer and 2 more"));
}

}  // namespace
}  // namespace tandem
