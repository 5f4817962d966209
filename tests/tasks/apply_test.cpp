#include "tasks/document/apply.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

#include "tasks/craft.hpp"
#include "tasks/document/order_key.hpp"
#include "tasks/document/wording.hpp"
#include "tests/support/random_edits.hpp"
#include "tests/support/trees.hpp"

namespace tandem {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr Stamp mine{.author = 1};

Document three_in_a_row() {
  return tree_with(R"("root": {"type": "sequencer", "children": [{"type": "wait", "at": [0, 99]},
      {"type": "invert", "at": [200, 99], "children": [{"type": "say"}]}, {"type": "wander", "at": [400, 99]}]})");
}

TEST(Apply, IgnoresEqualValuesAndEntitiesThatWereNeverCreated) {
  Document document = three_in_a_row();
  EXPECT_THAT(
      apply(document, set_field(node(2), field::disabled, false) + set_field(node(9), field::deleted, false), mine),
      IsEmpty());
  EXPECT_TRUE(document == three_in_a_row());
}

TEST(Apply, LeavesTheChildrenOfADeletedNodeLoose) {
  Document document = three_in_a_row();
  apply(document, remove(std::array{node(3)}), mine);
  EXPECT_THAT(loose_nodes(document), ElementsAre(node(4)));
  EXPECT_THAT(document.children(node(1)), ElementsAre(node(2), node(5)));
}

TEST(Apply, RefusesAParentThatWouldMakeTheTreeTooDeep) {
  Document document = empty_tree();
  Writes chain;
  for (std::uint32_t count = 1; count <= max_depth + 1; ++count) {
    chain = std::move(chain) + add_node(node(count), "invert", {}) +
            connect_at(document, node(count), count == 1 ? main_tree() : node(count - 1), 0);
  }
  apply(document, chain, mine);
  ASSERT_EQ(loose_nodes(document).size(), 1);
  EXPECT_TRUE(is_well_formed(document));
  const EntityId lowest = subtree(document, main_tree()).back();
  EXPECT_THAT(obstacle(document, loose_nodes(document)[0], lowest).value().what(),
              HasSubstr("nested at most 200 deep"));
}

TEST(Apply, CanBeRolledBackExactlyAndCopiedInAnyOrder) {
  Random random{1};
  RandomEdits edits{random.branch(1), 1};
  Document document = empty_tree();
  for (int step = 0; step < 300; ++step) {
    const Document before = document;
    const Changes changes = apply(document, edits.next(document), mine);
    Document back = document;
    roll_back(back, changes);
    ASSERT_TRUE(back == before && is_well_formed(back));
  }
  Writes cells = contents(document);
  random.shuffle(cells);
  Document copy;
  copy_into(copy, cells);
  EXPECT_TRUE(copy == document && is_well_formed(copy));
}

TEST(Admission, NamesWhatIsWrongWithAWrite) {
  const Document document = three_in_a_row();
  const std::vector<std::pair<Writes, std::string>> cases{
      {set_field(node(2), "colour", 1.0), "field"},
      {set_field(node(2), field::name, 1.0), "name cannot hold"},
      {set_field(node(2), field::type, std::string{"jump"}), "type cannot hold"},
      {set_field(node(2), "wait.seconds", std::nan("")), "finite"},
      {set_field(node(2), field::comment, std::string(max_text + 1, 'a')), "10000 characters"},
      {set_field(node(2), field::at, Point{1e30, 0}), "edge of the canvas"},
      {set_field(node(2), field::place, Place{node(1), "a"}), "order key"},
      {set_field(node(2), "condition.condition", Predicate{.clauses = {{"smells"}}}), "unknown type"},
      {set_field({"n:1"}, field::deleted, false), "malformed id"},
      {add_node(node(1, 2), "wait", {}), "another writer"},
      {remove(std::array{main_tree()}), "main tree"}};
  for (const auto& [writes, cause] : cases)
    EXPECT_THAT(inadmissible(document, writes, 1).value().what(), HasSubstr(cause));
}

TEST(Admission, AllowsTheLimitOfNodesAndNoMore) {
  Writes writes;
  for (std::uint32_t count = 1; count <= max_nodes; ++count)
    writes = std::move(writes) + add_node(node(count, 1), "wait", {});
  EXPECT_FALSE(inadmissible(empty_tree(), writes, 1));
  EXPECT_THAT(inadmissible(three_in_a_row(), writes, 1).value().what(), HasSubstr("10000 nodes"));
}

TEST(Edits, ConnectingOrdersByPositionAndDisplacesAnOnlyChild) {
  Document document = three_in_a_row();
  apply(document, add_node(node(1, 1), "wait", {300, 99}), mine);
  apply(document, *connect(document, node(1, 1), node(1)), mine);
  EXPECT_THAT(document.children(node(1)), ElementsAre(node(2), node(3), node(1, 1), node(5)));
  apply(document, *connect(document, node(1, 1), node(3)), mine);
  EXPECT_THAT(loose_nodes(document), ElementsAre(node(4)));
  EXPECT_STREQ(connect(document, node(5), node(2)).refusal().what(), "Wait takes no children.");
  EXPECT_THAT(connect(document, node(1), node(3)).refusal().what(), HasSubstr("under itself"));
}

TEST(Edits, OnlyPassingASiblingChangesTheOrder) {
  Document document = three_in_a_row();
  EXPECT_EQ(move_to(document, {{node(2), {150, 0}}}).size(), 1);
  apply(document, move_to(document, {{node(2), {250, 0}}}), mine);
  EXPECT_THAT(document.children(node(1)), ElementsAre(node(3), node(2), node(5)));
  apply(document, move_to(document, {{node(2), {-90, 0}}, {node(5), {60, 0}}}), mine);
  EXPECT_THAT(document.children(node(1)), ElementsAre(node(2), node(5), node(3)));
}

TEST(Edits, RenamingAVariableRewritesItsUses) {
  Document document = tree_with(R"("variables": {"hp": 9, "taken": 1}, "root": {"type": "conditional", "condition":
      {"all": [{"type": "compare", "variable": "hp", "operator": ">", "value": 5},
               {"type": "can_see", "target": "player", "not": true}]}, "children": [{"type": "wait", "seconds": "$hp"}]})");
  EXPECT_FALSE(rename_variable(document, "hp", "taken"));
  EXPECT_FALSE(rename_variable(document, "hp", "two words"));
  apply(document, *rename_variable(document, "hp", "health"), mine);
  EXPECT_EQ(summary(document, node(1)), "If $health > 5 and cannot see player");
  EXPECT_EQ(label(document, node(2)), "Wait ($health s)");
  EXPECT_THAT(problems(document), IsEmpty());
}

TEST(OrderKeys, FitBetweenAnyNeighbours) {
  Random random{1};
  std::vector<std::string> keys;
  for (std::uint32_t count = 1, at = 0; count <= 3000; ++count) {
    at = static_cast<std::uint32_t>(random.chance(0.1) ? random.below(count)
                                                       : std::min<std::size_t>(at + random.below(2), keys.size()));
    const std::string key = key_between(at > 0 ? keys[at - 1] : "", at < keys.size() ? keys[at] : "", node(count));
    ASSERT_TRUE(valid_key(key, node(count)));
    keys.insert(keys.begin() + at, key);
  }
  EXPECT_TRUE(std::ranges::is_sorted(keys));
  const std::string inside = key_between("Pn:1.1", "Pn:1.10", node(7));
  EXPECT_TRUE("Pn:1.1" < inside && inside < "Pn:1.10");
}

TEST(OrderKeys, StayShortAtEitherEndAndInFiles) {
  const EntityId id = node(1);
  std::string first = key_between("", "", id);
  std::string last = first;
  for (std::size_t index = 1; index < max_nodes; ++index) {
    const std::string before = key_between("", first, id);
    const std::string after = key_between(last, "", id);
    ASSERT_TRUE(before < first && last < after);
    ASSERT_LT(spaced_key(index - 1, max_nodes, id), spaced_key(index, max_nodes, id));
    first = before;
    last = after;
  }
  EXPECT_LE(std::max(first.size(), last.size()), 5 + id.text.size());
}

}  // namespace
}  // namespace tandem
