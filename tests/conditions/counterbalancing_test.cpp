#include "conditions/counterbalancing.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <set>

namespace tandem {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::Pair;
using Tally = std::map<std::pair<std::size_t, std::size_t>, std::size_t>;

void expect_even(const Tally& tally, std::size_t cells) {
  ASSERT_EQ(tally.size(), cells);
  EXPECT_THAT(tally, Each(Pair(testing::_, tally.begin()->second)));
}

/// Returns the number of sequences.
std::size_t expect_tasks_balanced(const std::vector<Sequence>& orders) {
  const std::size_t count = orders.front().size();
  const std::vector<TaskedOrder> rows = counterbalance_tasks(orders);
  Tally by_position;
  Tally by_condition;
  for (const TaskedOrder& row : rows) {
    EXPECT_EQ(std::set(row.tasks.begin(), row.tasks.end()).size(), count);
    for (std::size_t position = 0; position < count; ++position) {
      ++by_position[{position, row.tasks[position]}];
      ++by_condition[{orders[row.order][position], row.tasks[position]}];
    }
  }
  expect_even(by_position, count * count);
  expect_even(by_condition, count * count);
  return rows.size();
}

TEST(Counterbalancing, AllOrdersAreEveryPermutationOnce) {
  const std::vector<Sequence> orders = all_orders(4);
  EXPECT_EQ(orders.size(), 24);
  EXPECT_EQ(std::set(orders.begin(), orders.end()).size(), 24);
  EXPECT_THAT(orders, Each(testing::UnorderedElementsAre(0, 1, 2, 3)));
}

TEST(Counterbalancing, ALatinSquareBalancesPositionsAndCarryOver) {
  for (std::size_t count = 2; count <= 12; ++count) {
    SCOPED_TRACE(count);
    const std::vector<Sequence> rows = balanced_latin_square(count);
    EXPECT_EQ(rows.size(), count % 2 == 0 ? count : 2 * count);
    Tally positions;
    Tally neighbours;
    for (const Sequence& row : rows) {
      for (std::size_t i = 0; i < count; ++i) ++positions[{i, row[i]}];
      for (std::size_t i = 1; i < count; ++i) ++neighbours[{row[i - 1], row[i]}];
    }
    expect_even(positions, count * count);
    expect_even(neighbours, count * (count - 1));
  }
}

TEST(Counterbalancing, OneConditionHasOneOrder) {
  EXPECT_THAT(balanced_latin_square(1), ElementsAre(Sequence{0}));
  EXPECT_EQ(expect_tasks_balanced(all_orders(1)), 1);
}

TEST(Counterbalancing, TasksNeedNoMoreSequencesThanAllOrdersOfThreeOrMore) {
  EXPECT_EQ(expect_tasks_balanced(all_orders(2)), 4);
  EXPECT_EQ(expect_tasks_balanced(all_orders(3)), 6);
  EXPECT_EQ(expect_tasks_balanced(all_orders(4)), 24);
  EXPECT_EQ(expect_tasks_balanced(all_orders(5)), 120);
  EXPECT_EQ(expect_tasks_balanced(all_orders(6)), 720);
}

TEST(Counterbalancing, TasksOnALatinSquareTakeTwiceAsManySequencesAsConditions) {
  for (std::size_t count = 2; count <= 12; ++count) {
    EXPECT_EQ(expect_tasks_balanced(balanced_latin_square(count)), 2 * count) << count;
  }
}

TEST(Counterbalancing, TasksAreBalancedOnAnyListOfOrders) {
  for (std::uint64_t seed = 1; seed <= 50; ++seed) {
    SCOPED_TRACE(seed);
    Random random{seed};
    std::vector<Sequence> orders = all_orders(3 + random.below(3));
    random.shuffle(orders);
    orders.resize(1 + random.below(6));
    expect_tasks_balanced(orders);
  }
}

TEST(Counterbalancing, TiesForTheLeastFilledOrderAreDrawnFromTheSeed) {
  const std::vector<std::size_t> teams{2, 1, 3, 1};
  std::set<std::size_t> drawn;
  for (std::uint64_t seed = 1; seed <= 30; ++seed) drawn.insert(least_filled(teams, Random{seed}));
  EXPECT_THAT(drawn, ElementsAre(1, 3));
}

}  // namespace
}  // namespace tandem
