#include "conditions/ledger.hpp"

#include <gtest/gtest.h>

#include "tests/conditions/team.hpp"
#include "tests/support/random_edits.hpp"

namespace tandem {
namespace {

std::vector<Transaction> all_in(const Ledger& ledger) {
  std::vector<Transaction> all;
  ledger.each([&](Transaction one) { all.push_back(std::move(one)); });
  return all;
}

TEST(Ledger, GivesBackEveryTransactionOfASessionAsItWas) {
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    Team team{Mode::sync, 2, empty_tree()};
    std::array authors{RandomEdits{Random{seed}, 1}, RandomEdits{Random{seed + 100}, 2}};
    for (Author turn = 0; turn < 200; ++turn) {
      const Author author = 1 + (turn % 2);
      team.edit(author, authors.at(author - 1).next(team.head(author)));
    }
    EXPECT_TRUE(all_in(team.workspace.ledger()) == team.log) << "seed " << seed;
    EXPECT_EQ(team.workspace.ledger().size(), team.log.size());
  }
}

TEST(Ledger, KeepsTextsOfAnyLengthAndStampsThatComeAndGo) {
  const EntityId id{"n:1.1"};
  const Stamp stamp{.author = 8, .time = Time{Duration{-1}}};
  std::vector<Transaction> added{{.branch = 300}};
  for (const std::size_t length : {0, 127, 128, 16'383, 16'384, 40'000}) {
    added.push_back({.writes = {{id, field::name, std::string(length, '\0'), stamp},
                                {id, field::weight, 0.1, stamp},
                                {id, field::comment, VariableRef{std::to_string(length)}},
                                {main_tree(), field::deleted, false, stamp}}});
  }
  Ledger ledger;
  for (const Transaction& one : added) ledger.add(one, {});
  EXPECT_TRUE(all_in(ledger) == added);
}

TEST(Ledger, AHistoryThatIsFirstAskedForLateIsTheOneThatWasKeptAllAlong) {
  Team kept{Mode::sync, 2, empty_tree()};
  RandomEdits edits{Random{1}, 1};
  for (int turn = 1; turn <= 200; ++turn) {
    turn % 5 == 0 && kept.history(1).can_undo(1) ? kept.undo(1) : kept.edit(1, edits.next(kept.head(1)));
  }
  Team late{Mode::sync, 2, empty_tree()};
  for (const Transaction& one : kept.log) late.apply(one);

  EXPECT_TRUE(std::ranges::equal(late.history(1).versions(), kept.history(1).versions(), {}, &Version::changes,
                                 &Version::changes));
  EXPECT_EQ(late.workspace.latest_version(1), kept.history(1).versions().size());
  EXPECT_TRUE(late.history(1).undo(late.head(1), 1) == kept.history(1).undo(kept.head(1), 1));
  EXPECT_TRUE(late.history(1).redo(late.head(1), 1) == kept.history(1).redo(kept.head(1), 1));
}

}  // namespace
}  // namespace tandem
