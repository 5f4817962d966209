// The worked examples of the NCCollab paper, with the outcomes that it describes. Its Action nodes hold lists of
// tasks; each is one action here.

#include <gmock/gmock.h>

#include "conditions/pull.hpp"
#include "harness/editors/tree/model/tree_gestures.hpp"
#include "tests/support/simulated_team.hpp"

namespace tandem {
namespace {

using enum DifferenceType;
using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::UnorderedElementsAre;
using ::testing::UnorderedElementsAreArray;

constexpr std::size_t first = 0;
constexpr std::size_t second = 1;

Predicate health_above(double level) {
  return {.clauses = {
              {.type = "compare",
               .arguments = {{"variable", VariableRef{"health"}}, {"operator", std::string{">"}}, {"value", level}}}}};
}

/// Adds nodes of these types under one parent, from left to right.
std::vector<EntityId> add_row(SimulatedTeam& team, std::size_t person, const EntityId& parent,
                              const std::vector<std::string>& types) {
  std::vector<EntityId> ids;
  for (const std::string& type : types) ids.push_back(team.add(person, type, parent, 200.0 * ids.size()));
  return ids;
}

TEST(Paper, Section34TurtleShellArrivesOnlyWhenSyncIsPressed) {
  SimulatedTeam team{"async"};
  const EntityId patrol = team.add(first, "selector", main_tree());
  const EntityId can_see = team.add(first, "binary_selector", patrol);
  add_row(team, first, team.add(first, "sequencer", can_see), {"seek", "wait", "seek", "wait"});
  const EntityId attack = team.add(second, "selector");
  const auto timeouts = add_row(team, second, attack, {"timeout", "timeout"});
  team.add(second, "seek", timeouts[0]);
  team.add(second, "wander", timeouts[1]);

  const Document& preview = team.editor(second).desk.seen().at(1).document;
  EXPECT_EQ(team.tree(second).count(kind::node), 5) << "nothing is applied by itself";
  EXPECT_EQ(write_tree(preview), write_tree(team.tree(first))) << "but the preview is live";
  EXPECT_FALSE(pull(team.tree(second), preview).empty()) << "and there is an update to show";

  team.sync(second, first);
  EXPECT_EQ(team.tree(second).count(kind::node), 12);
  std::set<EntityId> arrived;
  for (const Change& change : team.editor(second).history().versions().back().changes) arrived.insert(change.entity);
  EXPECT_THAT(arrived, UnorderedElementsAreArray(subtree(team.tree(first), patrol)));
  team.act(second, intent::Connect{.node = attack, .parent = can_see});
  EXPECT_EQ(subtree(team.tree(second), patrol).size(), 12);
  EXPECT_EQ(team.tree(first).count(kind::node), 7) << "the other's tree is as they left it";
}

TEST(Paper, Section35SlimeGrowsOnBothCanvasesButADeletionDoesNotCross) {
  SimulatedTeam team{"sync", R"("variables": {"health": 10})"};
  const EntityId root = team.add(first, "selector", main_tree());
  const EntityId interrupt = team.add(first, "interrupt", root);
  const EntityId patrol = team.add(first, "seek", interrupt);
  EXPECT_EQ(team.tree(second).count(kind::node), 3);
  const EntityId hurt = team.add(second, "binary_selector", team.add(second, "timeout", root, 200));
  team.set(second, hurt, "binary_selector.condition", health_above(5));
  add_row(team, second, hurt, {"damage_player", "set_variable"});
  team.add(first, "seek", team.add(first, "conditional", root, 400));
  const std::string together = write_tree(team.tree(first));
  EXPECT_EQ(write_tree(team.tree(second)), together);
  const std::size_t version = team.editor(first).history().versions().size();

  team.remove(second, patrol);
  const EntityId animated = team.add(second, "sequencer", interrupt);
  add_row(team, second, animated, {"play_animation", "seek", "play_animation", "wait"});
  EXPECT_THAT(team.tree(first).children(interrupt), ElementsAre(patrol));
  EXPECT_EQ(team.tree(first).child_count(animated), 4) << "only additions appear";
  EXPECT_THAT(team.rows(first, second),
              UnorderedElementsAre(RowId{deleted, patrol}, RowId{moved, animated, field::place}));

  team.act(first, intent::Restore{version});
  EXPECT_EQ(write_tree(team.tree(first)), together);
}

TEST(Paper, Sections37And38BeholderHasOneModifiedOneDeletedAndSixNotAdded) {
  SimulatedTeam team{"async", R"("variables": {"health": 10})"};
  constexpr auto condition = "binary_selector.condition";
  const EntityId prime = team.add(first, "binary_selector", main_tree());
  team.set(first, prime, condition, health_above(5));
  const EntityId left = team.add(first, "binary_selector", prime);
  const EntityId idle = add_row(team, first, left, {"call_for_help", "play_animation"})[1];
  team.sync(second, first);

  const EntityId right = team.add(first, "binary_selector", prime, 600);
  const auto states = add_row(team, first, right, {"binary_selector", "destroy_self"});
  team.add(first, "wander", add_row(team, first, states[0], {"add_to_variable", "conditional"})[1]);
  team.remove(second, idle);
  const EntityId replacement = team.add(second, "seek", left, 200);
  team.set(second, prime, condition, health_above(6));

  std::vector<RowId> expected{{modified, prime, condition}, {deleted, idle}, {added, replacement}};
  std::vector<RowId> never_added;
  for (const EntityId& id : subtree(team.tree(first), right)) never_added.push_back({not_added, id});
  ASSERT_EQ(never_added.size(), 6);
  expected.insert(expected.end(), never_added.begin(), never_added.end());
  EXPECT_THAT(team.rows(first, second), UnorderedElementsAreArray(expected));

  team.perform(first, second, {{modified, prime, condition}});
  EXPECT_TRUE(team.tree(first).get<Predicate>(prime, condition) == health_above(6));

  const std::size_t theirs = team.tree(second).count(kind::node);
  team.perform(first, second, never_added);
  EXPECT_EQ(team.tree(second).count(kind::node), theirs) << "nobody can add to another's canvas";

  const Difference row = team.conflicts(first, second).back();
  team.act(first, intent::Dismiss{{{.from = 2, .row = row.id, .values = row.values}}});
  EXPECT_EQ(team.editor(first).desk.workspace().dismissals.size(), 1);
  EXPECT_EQ(team.rows(first, second).back(), row.id) << "deleting a row hides it and leaves the difference";
  EXPECT_THAT(team.editor(second).desk.workspace().dismissals, IsEmpty());
}

}  // namespace
}  // namespace tandem
