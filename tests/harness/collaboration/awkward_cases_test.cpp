// The cases in which sharing could surprise, through real clients and a real hub.

#include <gmock/gmock.h>

#include "harness/editors/tree/model/tree_gestures.hpp"
#include "tests/support/simulated_team.hpp"

namespace tandem {
namespace {

using enum DifferenceType;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::UnorderedElementsAre;

constexpr auto seconds = "wait.seconds";
constexpr auto two_waits = R"("root": {"type": "sequencer", "children": [{"type": "wait"}, {"type": "wait"}]})";
constexpr auto decorated = R"("root": {"type": "sequencer", "children": [
    {"type": "invert", "children": [{"type": "wait"}]}, {"type": "say"}]})";

TEST(Sync, OnlyTheFirstValueArrivesAndTheRestIsOneRowInMyName) {
  SimulatedTeam team{"sync"};
  const EntityId wait = team.add(0, "wait");
  for (const double value : {2.0, 3.0, 4.0}) team.set(0, wait, seconds, value);
  EXPECT_EQ(team.tree(1).get<double>(wait, seconds), 2);
  for (const std::size_t person : {0, 1}) {
    ASSERT_THAT(team.rows(person, 1 - person), ElementsAre(RowId{modified, wait, seconds}));
    EXPECT_EQ(team.conflicts(person, 1 - person)[0].stamp.author, 1);
  }
  EXPECT_EQ(team.conflicts(1, 0)[0].description, "Wait: seconds is 2 s in yours and 4 s in theirs");
}

TEST(Sync, AWrappedRootArrivesLooseAndNeedsBothMovedRows) {
  SimulatedTeam team{"sync", two_waits};
  team.act(0, intent::AddNode{.type = "invert", .parent = main_tree(), .child = node(1)});
  const EntityId wrapper = team.tree(0).parent(node(1));
  EXPECT_THAT(loose_nodes(team.tree(1)), ElementsAre(wrapper));
  const RowId wrapper_row{moved, wrapper, field::place};
  EXPECT_THAT(team.rows(1, 0), UnorderedElementsAre(wrapper_row, RowId{moved, node(1), field::place}));
  for (const Difference& row : team.conflicts(1, 0)) EXPECT_EQ(row.stamp.author, 1);

  const Document before = team.tree(1);
  team.perform(1, 0, {wrapper_row});
  EXPECT_TRUE(team.tree(1) == before);
  EXPECT_THAT(team.notice(1), HasSubstr("already has a root"));
  team.perform(1, 0, team.rows(1, 0));
  EXPECT_THAT(team.tree(1).children(main_tree()), ElementsAre(wrapper));
  EXPECT_THAT(subtree(team.tree(1), wrapper), ElementsAre(wrapper, node(1), node(2), node(3)));
  EXPECT_THAT(team.rows(1, 0), IsEmpty());
}

TEST(Sync, PerformingAMoveIntoAFullDecoratorLeavesTheNodeWhereItWas) {
  SimulatedTeam team{"sync", decorated};
  team.remove(0, node(3));
  team.act(0, intent::Connect{.node = node(4), .parent = node(2)});
  const RowId move{moved, node(4), field::place};
  EXPECT_THAT(team.rows(1, 0), ElementsAre(RowId{deleted, node(3)}, move));
  team.perform(1, 0, {move});
  EXPECT_EQ(team.tree(1).parent(node(4)), node(1));
  EXPECT_THAT(team.notice(1), HasSubstr("Wait (1 s) is in the way"));
}

TEST(Sync, ANewChildArrivesConnectedOnlyWhereThereIsRoom) {
  SimulatedTeam team{"sync", decorated, 3};
  for (const std::size_t person : {1, 2}) team.remove(person, node(3));
  const EntityId child = team.add(2, "wait", node(2));
  EXPECT_THAT(loose_nodes(team.tree(0)), ElementsAre(child));
  EXPECT_EQ(team.tree(1).parent(child), node(2));
}

TEST(Sync, ThereIsRoomBetweenTwoNodesAppendedAtOnce) {
  SimulatedTeam team{"sync", R"("root": {"type": "sequencer"})"};
  team.dispatch(0, intent::AddNode{.type = "wait", .at = {.x = 0}, .parent = node(1)});
  team.act(1, intent::AddNode{.type = "wait", .at = {.x = 400}, .parent = node(1)});
  const EntityId between = team.add(0, "say", node(1), 200);
  for (const std::size_t person : {0, 1}) {
    EXPECT_THAT(team.tree(person).children(node(1)), ElementsAre(node(1, 1), between, node(1, 2)));
    EXPECT_THAT(team.rows(person, 1 - person), IsEmpty());
  }
}

TEST(Sync, AValueThatNamesAVariableIDeletedWaitsUntilIKeepIt) {
  SimulatedTeam team{"sync", R"("variables": {"health": 10})"};
  const EntityId health = EntityId::named(kind::variable, "health");
  team.remove(0, health);
  const EntityId wait = team.add(1, "wait");
  team.set(1, wait, seconds, VariableRef{"health"});
  EXPECT_TRUE(team.tree(0).living(wait));
  EXPECT_EQ(team.tree(0).cell(wait, seconds), nullptr);
  EXPECT_FALSE(team.editor(1).desk.seen().at(1).held_back);
  team.perform(0, 1, {{kept, health}});
  EXPECT_EQ(team.tree(0).get<VariableRef>(wait, seconds).name, "health");
}

TEST(Sync, UndoingAChangeOfTypeReturnsTheChildThatWentLoose) {
  SimulatedTeam team{"sync", two_waits};
  team.set(0, node(1), field::type, std::string{"invert"});
  EXPECT_THAT(loose_nodes(team.tree(0)), ElementsAre(node(3)));
  team.act(0, intent::Undo{});
  EXPECT_THAT(team.tree(0).children(node(1)), ElementsAre(node(2), node(3)));
}

TEST(Async, TheirTreeArrivesWholeButLooseBesideMyOwnRoot) {
  SimulatedTeam team{"async"};
  for (const std::size_t person : {0, 1}) team.add(person, "wait", team.add(person, "selector", main_tree()));
  EXPECT_EQ(team.tree(0).count(kind::node), 2);
  team.sync(0, 1);
  EXPECT_THAT(loose_nodes(team.tree(0)), ElementsAre(node(1, 2)));
  EXPECT_EQ(team.tree(0).parent(node(2, 2)), node(1, 2));
  EXPECT_THAT(team.rows(0, 1), ElementsAre(RowId{not_added, node(1, 1)}, RowId{not_added, node(2, 1)},
                                           RowId{moved, node(1, 2), field::place}));
}

TEST(Async, WhatIUndidDoesNotArriveAgain) {
  SimulatedTeam team{"async"};
  const EntityId wait = team.add(1, "wait");
  team.sync(0, 1);
  team.act(0, intent::Undo{});
  team.sync(0, 1);
  EXPECT_THAT(team.notice(0), HasSubstr("nothing new"));
  EXPECT_THAT(team.rows(0, 1), ElementsAre(RowId{kept, wait}));
  EXPECT_THAT(team.rows(1, 0), ElementsAre(RowId{deleted, wait}));
}

TEST(Live, OfTwoCrossingMovesTheFirstHoldsAndNothingGoesLoose) {
  SimulatedTeam team{"live",
                     R"("root": {"type": "sequencer", "children": [{"type": "selector"}, {"type": "selector"}]})"};
  team.dispatch(0, intent::Connect{.node = node(2), .parent = node(3)});
  team.act(1, intent::Connect{.node = node(3), .parent = node(2)});
  for (const std::size_t person : {0, 1}) {
    EXPECT_THAT(subtree(team.tree(person), node(1)), ElementsAre(node(1), node(3), node(2)));
  }
}

}  // namespace
}  // namespace tandem
