#include <gmock/gmock.h>

#include "tests/conditions/team.hpp"
#include "tests/support/random_edits.hpp"
#include "tests/support/trees.hpp"

namespace tandem {
namespace {

using enum DifferenceType;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

constexpr auto seconds = "wait.seconds";
constexpr auto two_waits = R"("root": {"type": "sequencer", "children": [{"type": "wait"}, {"type": "wait"}]})";
constexpr auto decorated = R"("root": {"type": "sequencer", "children": [
    {"type": "invert", "children": [{"type": "wait"}]}, {"type": "say"}]})";

Writes add_under(const Document& document, const EntityId& id, const EntityId& parent, std::size_t index = 99) {
  return add_node(id, "wait", {}) + connect_at(document, id, parent, index);
}

TEST(Sync, OnlyTheFirstValueArrivesAndTheRestIsOneRowInMyName) {
  Team team{Mode::sync, 2, {}};
  team.edit(1, add_node(node(1, 1), "wait", {}));
  for (const double value : {2.0, 3.0, 4.0}) team.edit(1, set_field(node(1, 1), seconds, value));
  EXPECT_EQ(team.head(2).get<double>(node(1, 1), seconds), 2);
  for (const Author author : {1, 2}) {
    const auto rows = differences(team.head(author), team.published(3 - author));
    ASSERT_EQ(rows.size(), 1);
    EXPECT_EQ(rows[0].id, (RowId{modified, node(1, 1), seconds}));
    EXPECT_EQ(rows[0].stamp.author, 1);
  }
  EXPECT_EQ(differences(team.head(2), team.published(1))[0].description, "Wait: seconds is 2 in yours and 4 in theirs");
}

TEST(Sync, AWrappedRootArrivesLooseAndNeedsBothMovedRows) {
  Team team{Mode::sync, 2, tree_with(two_waits)};
  const EntityId wrapper = node(1, 1);
  team.edit(1, add_node(wrapper, "invert", {}) + connect_at(team.head(1), wrapper, main_tree(), 0) +
                   connect_at(team.head(1), node(1), wrapper, 0));
  EXPECT_THAT(loose_nodes(team.head(2)), ElementsAre(wrapper));
  const RowId wrapper_row{moved, wrapper, field::place};
  EXPECT_THAT(team.rows(2, 1), UnorderedElementsAre(wrapper_row, RowId{moved, node(1), field::place}));
  for (const Difference& row : differences(team.head(2), team.published(1))) EXPECT_EQ(row.stamp.author, 1);
  const Document before = team.head(2);
  team.take(2, 1, {wrapper_row});
  EXPECT_TRUE(team.head(2) == before);
  team.take(2, 1, team.rows(2, 1));
  EXPECT_EQ(write_tree(team.head(2)), write_tree(team.head(1)));
}

TEST(Sync, PerformingAMoveIntoAFullDecoratorLeavesTheNodeWhereItWas) {
  Team team{Mode::sync, 2, tree_with(decorated)};
  team.edit(1, remove(std::array{node(3)}));
  team.edit(1, *connect(team.head(1), node(4), node(2)));
  const RowId move{moved, node(4), field::place};
  EXPECT_THAT(team.rows(2, 1), ElementsAre(RowId{deleted, node(3)}, move));
  team.take(2, 1, {move});
  EXPECT_EQ(team.head(2).parent(node(4)), node(1));
}

TEST(Sync, ANewChildArrivesConnectedOnlyWhereThereIsRoom) {
  Team team{Mode::sync, 3, tree_with(decorated)};
  for (const Author author : {2, 3}) team.edit(author, remove(std::array{node(3)}));
  team.edit(3, add_under(team.head(3), node(1, 3), node(2)));
  EXPECT_THAT(loose_nodes(team.head(1)), ElementsAre(node(1, 3)));
  EXPECT_EQ(team.head(2).parent(node(1, 3)), node(2));
}

TEST(Sync, ThereIsRoomBetweenTwoNodesAppendedAtOnce) {
  Team team{Mode::sync, 2, tree_with(R"("root": {"type": "sequencer"})")};
  for (const Author author : {1, 2}) team.write(author, add_under(team.head(author), node(1, author), node(1)));
  team.settle();
  team.edit(1, add_under(team.head(1), node(2, 1), node(1), 1));
  for (const Author author : {1, 2}) {
    EXPECT_THAT(team.head(author).children(node(1)), ElementsAre(node(1, 1), node(2, 1), node(1, 2)));
    EXPECT_THAT(team.rows(author, 3 - author), IsEmpty());
  }
}

TEST(Sync, AValueThatNamesAVariableIDeletedWaitsUntilIKeepIt) {
  Team team{Mode::sync, 2, tree_with(R"("variables": {"health": 10})")};
  const EntityId health = EntityId::named(Kind::variable, "health");
  team.edit(1, remove(std::array{health}));
  team.edit(2, add_node(node(1, 2), "wait", {}) + set_field(node(1, 2), seconds, VariableRef{"health"}));
  EXPECT_TRUE(team.head(1).living(node(1, 2)));
  EXPECT_EQ(team.head(1).cell(node(1, 2), seconds), nullptr);
  EXPECT_FALSE(team.workspace.branch(1).held_back());
  team.take(1, 2, {{kept, health}});
  EXPECT_EQ(team.head(1).get<VariableRef>(node(1, 2), seconds).name, "health");
}

TEST(Sync, UndoingAChangeOfTypeReturnsTheChildThatWentLoose) {
  Team team{Mode::sync, 2, tree_with(two_waits)};
  team.edit(1, set_field(node(1), field::type, std::string{"invert"}));
  EXPECT_THAT(loose_nodes(team.head(1)), ElementsAre(node(3)));
  team.undo(1);
  EXPECT_THAT(team.head(1).children(node(1)), ElementsAre(node(2), node(3)));
}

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

TEST(Sync, ANodeThatDidNotFitArrivesOnceThereIsRoom) {
  Document start;
  for (std::uint32_t count = 1; count <= max_nodes; ++count) copy_into(start, add_node(node(count), "wait", {}));
  Team team{Mode::sync, 2, start};
  team.edit(2, remove(std::array{node(1)}) + add_node(node(1, 2), "say", {}));
  EXPECT_FALSE(team.head(1).living(node(1, 2)));
  team.edit(1, remove(std::array{node(2)}));
  EXPECT_TRUE(team.head(1).living(node(1, 2)));
}

TEST(Async, TheirTreeArrivesWholeButLooseBesideMyOwnRoot) {
  Team team{Mode::async, 2, {}};
  for (const Author author : {1, 2}) {
    team.edit(author, add_node(node(1, author), "selector", {}) + connect_at({}, node(1, author), main_tree(), 0));
    team.edit(author, add_under(team.head(author), node(2, author), node(1, author)));
  }
  EXPECT_EQ(team.head(1).node_count(), 2);
  team.sync(1, 2);
  EXPECT_THAT(loose_nodes(team.head(1)), ElementsAre(node(1, 2)));
  EXPECT_EQ(team.head(1).parent(node(2, 2)), node(1, 2));
  EXPECT_THAT(team.rows(1, 2), ElementsAre(RowId{not_added, node(1, 1)}, RowId{not_added, node(2, 1)},
                                           RowId{moved, node(1, 2), field::place}));
}

TEST(Async, WhatIUndidDoesNotArriveAgain) {
  Team team{Mode::async, 2, {}};
  team.edit(2, add_node(node(1, 2), "wait", {}));
  team.sync(1, 2);
  team.undo(1);
  EXPECT_THAT(pull(team.head(1), team.published(2)), IsEmpty());
  EXPECT_THAT(team.rows(1, 2), ElementsAre(RowId{kept, node(1, 2)}));
  EXPECT_THAT(team.rows(2, 1), ElementsAre(RowId{deleted, node(1, 2)}));
}

TEST(Live, OfTwoCrossingMovesTheFirstHoldsAndNothingGoesLoose) {
  const Document start =
      tree_with(R"("root": {"type": "sequencer", "children": [{"type": "selector"}, {"type": "selector"}]})");
  Team team{Mode::live, 2, start};
  team.edit(1, *connect(start, node(2), node(3)));
  EXPECT_THAT(team.write(2, *connect(start, node(3), node(2))), IsEmpty());
  EXPECT_THAT(subtree(team.head(2), node(1)), ElementsAre(node(1), node(3), node(2)));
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
    const Workspace workspace{{.mode = mode}, 2, {}};
    EXPECT_TRUE(workspace.may_write(2, 2));
    EXPECT_FALSE(workspace.may_write(1, 2));
    EXPECT_EQ(workspace.may_see(1, 2), mode != Mode::none);
    EXPECT_FALSE(workspace.may_see(1, 0) || workspace.may_see(1, 3) || workspace.may_see(3, 1));
  }
  const Workspace live{{.mode = Mode::live}, 2, {}};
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
  EXPECT_THAT(sentences, ElementsAre("Added Wait", "Connected Wait under Sequencer", "Set seconds of Wait to 2.5",
                                     "Deleted Sequencer and 2 more", "Undo: brought back Sequencer and 2 more"));
}

}  // namespace
}  // namespace tandem
