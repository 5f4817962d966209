#include "tasks/tree/stubs.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tasks/arena/arena.hpp"
#include "tasks/craft.hpp"
#include "tasks/document/apply.hpp"
#include "tasks/tree/clipboard.hpp"
#include "tasks/tree/edits.hpp"
#include "tasks/tree/feature_board.hpp"
#include "tasks/tree/skeletons.hpp"
#include "tests/support/trees.hpp"

namespace tandem {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

EntityId stub(std::string_view name) { return EntityId::named(kind::stub, name); }

/// Nodes 1 to 7: it counts in `alerts` behind the sense, and otherwise rests and counts in `rests`.
Document plan(std::string_view more = "") {
  return tree_with(fmt::format(R"("variables": {{"alerts": 0, "rests": 0}},
    "root": {{"type": "selector", "dynamic": true, "children": [
      {{"type": "sense_stub", "stub": "alarmed", "children": [{{"type": "add_to_variable", "variable": "alerts"}}]}},
      {{"type": "sequencer", "name": "Rest", "children": [
        {{"type": "action_stub", "stub": "sit"}}, {{"type": "add_to_variable", "variable": "rests"}},
        {{"type": "action_stub", "stub": "yawn"}}]}}]}},
    "stubs": {{"alarmed": {{"type": "sense", "uses": "alerts"}}, "sit": {{"type": "action", "returns": "success"}},
              "yawn": {{"type": "action", "returns": "success"}}, "spare": {{"type": "action"}}}}{})",
                               more));
}

std::pair<double, double> alerts_and_rests(const Document& document, int steps) {
  arena::Game game{std::make_shared<const arena::Program>(arena::compile(document)), arena::usual_level(),
                   arena::Role::slime};
  for (int step = 0; step < steps; ++step) game.step();
  return {std::get<double>(game.variable("alerts").value()), std::get<double>(game.variable("rests").value())};
}

Document changed(Document document, const Writes& writes) {
  apply(document, writes, {});
  return document;
}

TEST(Stubs, ReturnTheirChosenDefaults) {
  const auto with_default = [](const char* name, const char* result) {
    return alerts_and_rests(changed(plan(), set_field(stub(name), field::returns, std::string{result})), 10);
  };
  EXPECT_EQ(alerts_and_rests(plan(), 10), std::pair(0.0, 10.0));
  EXPECT_EQ(with_default("alarmed", "success"), std::pair(10.0, 0.0));
  EXPECT_EQ(with_default("sit", "failure"), std::pair(0.0, 0.0));
  EXPECT_EQ(with_default("yawn", "running"), std::pair(0.0, 1.0));
}

TEST(Stubs, RunTheirImplementationsAndASenseCutsInOnARunningAction) {
  const Document built = plan(R"(, "trees": {"yawn": {"type": "wait", "seconds": 60}, "alarmed": {"type": "condition",
    "condition": {"type": "compare", "variable": "rests", "operator": ">", "value": 0}}})");
  EXPECT_EQ(alerts_and_rests(built, 10), std::pair(9.0, 1.0));
}

TEST(Stubs, ASenseLocksItsChildAndWhatFollowsItUntilItIsImplementedOrHolds) {
  EXPECT_THAT(locked_by_senses(plan()), ElementsAre(node(3)));
  EXPECT_THAT(locked_by_senses(plan(R"(, "trees": {"alarmed": null})")), ElementsAre(node(3)));
  EXPECT_THAT(locked_by_senses(plan(R"(, "trees": {"alarmed": {"type": "wait"}})")), ElementsAre());
  EXPECT_THAT(locked_by_senses(changed(plan(), set_field(stub("alarmed"), field::returns, std::string{"success"}))),
              ElementsAre());
  EXPECT_THAT(locked_by_senses(changed(plan(), connect_at(plan(), node(2), node(4), 1))),
              ElementsAre(node(3), node(6), node(7)));
}

TEST(Stubs, ADeletedOneIsAnErrorAndOneThatUsesItselfAWarning) {
  EXPECT_TRUE(has_error(changed(plan(), remove(std::array{stub("sit")})), node(5)));
  const Document looping = plan(R"(, "trees": {"sit": {"type": "action_stub", "stub": "sit"}})");
  EXPECT_THAT(problems(looping), ElementsAre(testing::Field(&Problem::summary, "sit leads back to its own tree.")));
  EXPECT_EQ(alerts_and_rests(looping, 3), std::pair(0.0, 3.0));
}

TEST(Stubs, TravelWithCopiedNodesAndFollowARenamedVariable) {
  const Result<Pasted> pasted = paste_nodes(empty_tree(), copy_nodes(plan(), {node(5)}), {}, [] { return node(1, 1); });
  EXPECT_THAT(changed(empty_tree(), pasted->writes).all(kind::stub), ElementsAre(stub("sit")));
  EXPECT_EQ(
      changed(plan(), *rename_variable(plan(), "alerts", "alarms")).get<std::string>(stub("alarmed"), field::uses),
      "alarms");
}

std::vector<std::string> rows_of(const Document& document) {
  std::vector<std::string> rows;
  for (const Feature& feature : feature_board(document)) {
    rows.push_back(feature.title + ":");
    for (const EntityId& one : feature.stubs) rows.back() += fmt::format(" {}/{}", one.key(), column_of(document, one));
  }
  return rows;
}

TEST(FeatureBoard, GroupsStubsByTheSubtreeThatNeedsThemAndIsReorderedApartFromTheTree) {
  Document document = plan();
  EXPECT_THAT(rows_of(document), ElementsAre("alarmed: alarmed/0", "Rest: sit/0 yawn/0", "Not used yet: spare/0"));
  apply(document,
        rank_in_order(document, std::array{node(4), node(2)}) +
            rank_in_order(document, std::array{stub("yawn"), stub("sit")}) + *begin_implementing(document, stub("sit")),
        {});
  EXPECT_THAT(rows_of(document), ElementsAre("Rest: yawn/0 sit/1", "alarmed: alarmed/0", "Not used yet: spare/0"));
  EXPECT_THAT(document.children(node(1)), ElementsAre(node(2), node(4)));
}

TEST(FeatureBoard, HasAStubDoneOnlyWhileItIsImplemented) {
  const Writes done = set_field(stub("sit"), field::status, std::string{"done"});
  EXPECT_EQ(column_of(changed(plan(R"(, "trees": {"sit": {"type": "wait"}})"), done), stub("sit")), 2);
  EXPECT_EQ(column_of(changed(plan(), done), stub("sit")), 1);
}

TEST(Skeletons, ShareAClassWhereStubsShareAVariable) {
  const Document document =
      changed(plan(R"(, "trees": {"sit": {"type": "set_variable", "variable": "rests", "value": "$alerts"}})"),
              set_field(stub("yawn"), field::comment, std::string{"Opens wide"}));
  EXPECT_THAT(cpp_skeletons(document), HasSubstr(R"(
struct Using_alerts_rests {
  double var_alerts = 0;
  double var_rests = 0;

  bool sense_alarmed() const { return false; }

  Status do_sit() { return Status::success; }
};

struct Stateless {
  Status do_spare() { return Status::failure; }

  // Opens wide.
  Status do_yawn() { return Status::success; }
};
)"));
}

}  // namespace
}  // namespace tandem
