#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "support/random.hpp"

namespace tandem {

/// Indexes of conditions or tasks, by position.
using Sequence = std::vector<std::size_t>;

/// Every order of `count` things.
std::vector<Sequence> all_orders(std::size_t count);

/// Each thing comes in each position, and straight after each other thing, equally often: `count` rows, or twice as
/// many if `count` is odd. Williams (1949).
std::vector<Sequence> balanced_latin_square(std::size_t count);

/// An order of conditions, with the task at each of its positions.
struct TaskedOrder {
  std::size_t order = 0;  ///< Its index among the orders given.
  Sequence tasks;
};

/// Gives as many tasks as conditions to orders that each hold every condition once, so that every task meets every
/// condition, and comes at every position, equally often: a Graeco-Latin design. Where one sequence of tasks for each
/// order cannot do that, each order comes twice (as for a Latin square of even size), or else once for each task.
/// With `repeats`, a condition has that many trials in a row. The tasks are then dealt in sets of that many, and each
/// row comes once for each rotation within the sets.
std::vector<TaskedOrder> counterbalance_tasks(std::span<const Sequence> orders, std::size_t repeats = 1);

/// The index of the least-filled order, with ties drawn at random.
std::size_t least_filled(std::span<const std::size_t> teams_by_order, Random random);

}  // namespace tandem
