#include <gmock/gmock.h>

#include "conditions/pull.hpp"
#include "harness/client/editor/derived.hpp"
#include "harness/client/team/branch_names.hpp"
#include "harness/client/team/conflict_rows.hpp"
#include "harness/client/team/news.hpp"
#include "harness/editors/tree/model/diagram_differences.hpp"
#include "tasks/document/apply.hpp"
#include "tasks/tree/edits.hpp"
#include "tests/support/trees.hpp"

namespace tandem {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsEmpty;
using Type = DifferenceType;

/// I am seat 1 of three. All begin with a sequencer (node 1) over a Wait (2) and a Say (3).
class TeamOfThree : public testing::Test {
 protected:
  TeamOfThree() {
    for (const Author seat : {2U, 3U}) {
      partners[seat] = start;
      they(seat, {});
    }
  }

  void mine(Writes writes, Cause cause = Cause::edit, Author author = 1) {
    editor.desk.receive(message::Applied{{1, cause, {author, now += 1s}, std::move(writes)}});
  }

  void they(Author seat, const Writes& writes) {
    tandem::apply(partners[seat], writes, {seat, now += 1s});
    editor.desk.receive(message::Published{.branch = seat, .owner = seat, .cells = contents(partners[seat])});
  }

  void pull_from(Author seat, Author asker) { mine(pull(editor.head(), partners[seat]), Cause::pull, asker); }

  static Writes seconds(double value) { return set_field(node(2), "wait.seconds", value); }

  std::vector<std::pair<BranchId, Type>> rows() const {
    std::vector<std::pair<BranchId, Type>> found;
    KeptConflicts kept;
    for (const ConflictRow& row : kept.get(editor).rows) found.emplace_back(row.from, row.difference.id.type);
    return found;
  }

  Document start =
      tree_with(R"("root": {"type": "sequencer", "children": [{"type": "wait", "seconds": 2}, {"type": "say"}]})");
  Editor editor{.desk = Desk{{.sharing = {.mode = Mode::async}, .seat = 1, .home = 1, .start = contents(start)}},
                .team_size = 3};
  std::map<Author, Document> partners;
  Time now;
};

TEST_F(TeamOfThree, ConflictsCoverEveryPartnerWithMineLastAndUncounted) {
  they(2, seconds(5));
  they(3, remove(std::vector{node(3)}));
  mine(add_node(node(1, 1), "wait", {900, 0}));
  EXPECT_THAT(rows(), ElementsAre(std::pair{3, Type::deleted}, std::pair{2, Type::modified},
                                  std::pair{2, Type::not_added}, std::pair{3, Type::not_added}));
  EXPECT_EQ(KeptConflicts{}.get(editor).count, 2);
}

TEST_F(TeamOfThree, ADismissedRowReturnsWhenAValueChanges) {
  they(2, seconds(5));
  editor.desk.receive(WorkspaceView{.dismissals = dismiss_rows(KeptConflicts{}.get(editor).rows).rows});
  EXPECT_THAT(rows(), IsEmpty());
  they(2, seconds(6));
  EXPECT_THAT(rows(), ElementsAre(std::pair{2, Type::modified}));
}

TEST_F(TeamOfThree, PerformIsOneIntentForEachPartnerAndSkipsNotAdded) {
  they(2, seconds(5) + remove(std::vector{node(3)}));
  mine(add_node(node(1, 1), "wait", {900, 0}));
  const auto intents = perform_rows(KeptConflicts{}.get(editor).rows);
  ASSERT_EQ(intents.size(), 1);
  EXPECT_EQ(intents[0].from, 2);
  EXPECT_THAT(intents[0].rows,
              ElementsAre(RowId{Type::modified, node(2), "wait.seconds"}, RowId{Type::deleted, node(3)}));
}

TEST_F(TeamOfThree, AnAlternativeGivesRowsOnlyWhileItIsCompared) {
  tandem::apply(start, seconds(9), {2, now});
  editor.desk.receive(WorkspaceView{.branches = {{.id = 4, .owner = 2, .name = "Slow"}}});
  editor.desk.receive(message::Published{.branch = 4, .owner = 2, .cells = contents(start)});
  EXPECT_EQ(branch_name(editor, 4), "Partner 2: Slow");
  EXPECT_THAT(rows(), IsEmpty());
  editor.compared = {4};
  EXPECT_THAT(rows(), ElementsAre(std::pair{4, Type::modified}));
}

TEST_F(TeamOfThree, GhostsOfSeveralPartnersCoverNothing) {
  const auto taken = start.get<Point>(node(2), field::at);
  they(2, add_node(node(1, 2), "say", taken) + connect_at(start, node(1, 2), node(1), 2) + seconds(5));
  they(3, add_node(node(1, 3), "say", taken) + remove(std::vector{node(2)}));
  editor.compared = {2, 3};
  const Diagram diagram = make_diagram(editor.head(), 1);
  const DiagramDifferences shown = diagram_differences(editor, diagram);

  ASSERT_EQ(shown.ghosts.size(), 2);
  EXPECT_FALSE(shown.ghosts[0].box.overlaps(shown.ghosts[1].box));
  for (const Card& ghost : shown.ghosts) EXPECT_THAT(diagram.nodes_in(ghost.box), IsEmpty());
  ASSERT_EQ(shown.wires.size(), 1);
  EXPECT_EQ(shown.wires[0].from, diagram.find(node(1))->box.bottom());
  EXPECT_EQ(shown.wires[0].to, shown.marks.all.at(node(1, 2)).box.top());
  EXPECT_THAT(shown.marks.all.at(node(2)).types, ElementsAre(Type::deleted, Type::modified));
  EXPECT_EQ(shown.marks.counts.at(Type::added), 2);
}

TEST_F(TeamOfThree, NewsSaysWhoDidWhatUntilItIsPulled) {
  they(2, seconds(5));
  EXPECT_EQ(news_from(editor, 2), "");
  they(2, add_node(node(1, 2), "wait", {}) + add_node(node(2, 2), "say", {}) +
              set_field(node(1), field::comment, std::string{"In turn"}));
  EXPECT_EQ(news_from(editor, 2), "Partner 2 added Wait and Say.\nPartner 2 changed Sequencer.");
  pull_from(2, 1);
  EXPECT_EQ(news_from(editor, 2), "");
}

TEST_F(TeamOfThree, WhatIPulledStaysMarkedUntilMyNextPull) {
  they(2, add_node(node(1, 2), "wait", {}));
  pull_from(2, 1);
  mine(seconds(3));
  EXPECT_THAT(arrivals(editor.history(), now + 1h), ElementsAre(node(1, 2)));
  they(3, add_node(node(1, 3), "wait", {}));
  pull_from(3, 1);
  EXPECT_THAT(arrivals(editor.history(), now), ElementsAre(node(1, 3)));
}

TEST_F(TeamOfThree, WhatArrivesByItselfIsMarkedForAWhileAndCreditedToItsAuthor) {
  they(2, add_node(node(1, 2), "wait", {}));
  pull_from(2, nobody);
  EXPECT_THAT(arrivals(editor.history(), now + arrival_time - 1ms), ElementsAre(node(1, 2)));
  EXPECT_THAT(arrivals(editor.history(), now + arrival_time), IsEmpty());
  EXPECT_EQ(author_of(editor.history().versions().back()), 2);
}

TEST_F(TeamOfThree, WhatIsDerivedIsMadeAgainOnlyWhenOneOfItsTreesChanges) {
  Derived<int> derived;
  int made = 0;
  const auto get = [&] { return derived.get(basis_of(editor, {2}), [&] { return ++made; }); };
  EXPECT_EQ(get(), 1);
  they(3, seconds(5));
  EXPECT_EQ(get(), 1);
  they(2, seconds(5));
  EXPECT_EQ(get(), 2);
  mine(seconds(4));
  EXPECT_EQ(get(), 3);
}

}  // namespace
}  // namespace tandem
