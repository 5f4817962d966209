#include "conditions/counterbalancing.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace tandem {
namespace {

Sequence shifted(Sequence sequence, std::size_t shift) {
  for (std::size_t& index : sequence) index = (index + shift) % sequence.size();
  return sequence;
}

/// Orders that are shifts of one another form a Latin square. This tells such a square from its mirror image, in
/// which every index is negated.
bool in_mirrored_square(const Sequence& order) {
  const Sequence from_zero = shifted(order, order.size() - order.front());
  Sequence mirror = from_zero;
  for (std::size_t& index : mirror) index = (order.size() - index) % order.size();
  return mirror < from_zero;
}

/// In row k of a cyclic Latin square, condition c gets task c + k, so each condition meets each task. Down a
/// position the task then advances by 2, which reaches every task if their number is odd. If it is even, the mirrored
/// square or a second copy, one task further on, reaches the other half.
std::vector<TaskedOrder> with_tasks(std::span<const Sequence> orders, std::size_t copies) {
  std::vector<TaskedOrder> rows;
  for (std::size_t copy = 0; copy < copies; ++copy) {
    for (std::size_t index = 0; index < orders.size(); ++index) {
      const Sequence& order = orders[index];
      rows.push_back({index, shifted(order, order.front() + (in_mirrored_square(order) ? 1 : 0) + copy)});
    }
  }
  return rows;
}

bool is_balanced(std::span<const Sequence> orders, std::span<const TaskedOrder> rows) {
  const std::size_t count = orders.front().size();
  std::vector<std::size_t> meetings(2 * count * count);  // Task by position, then task by condition.
  for (const TaskedOrder& row : rows) {
    for (std::size_t position = 0; position < count; ++position) {
      ++meetings[(position * count) + row.tasks[position]];
      ++meetings[((count + orders[row.order][position]) * count) + row.tasks[position]];
    }
  }
  return std::ranges::adjacent_find(meetings, std::not_equal_to{}) == meetings.end();
}

std::vector<TaskedOrder> fewest_balanced_rows(std::span<const Sequence> orders) {
  for (const std::size_t copies : {1U, 2U}) {
    if (auto rows = with_tasks(orders, copies); is_balanced(orders, rows)) return rows;
  }
  return with_tasks(orders, orders.front().size());
}

}  // namespace

std::vector<Sequence> all_orders(std::size_t count) {
  Sequence order(count);
  std::iota(order.begin(), order.end(), 0);
  std::vector<Sequence> orders{order};
  while (std::ranges::next_permutation(order).found) orders.push_back(order);
  return orders;
}

std::vector<Sequence> balanced_latin_square(std::size_t count) {
  Sequence first;  // 0, 1, n - 1, 2, n - 2, ...
  for (std::size_t i = 0; i < count; ++i) first.push_back(i % 2 == 1 ? (i + 1) / 2 : (count - (i / 2)) % count);
  std::vector<Sequence> rows;
  for (std::size_t row = 0; row < count; ++row) rows.push_back(shifted(first, row));
  if (count % 2 == 0 || count == 1) return rows;
  std::ranges::reverse(first);
  for (std::size_t row = 0; row < count; ++row) rows.push_back(shifted(first, row));
  return rows;
}

std::vector<TaskedOrder> counterbalance_tasks(std::span<const Sequence> orders, std::size_t repeats) {
  const std::vector<TaskedOrder> of_sets = fewest_balanced_rows(orders);
  std::vector<TaskedOrder> rows;
  for (std::size_t turn = 0; turn < repeats; ++turn) {
    for (const auto& [order, sets] : of_sets) {
      Sequence& tasks = rows.emplace_back(TaskedOrder{order}).tasks;
      for (std::size_t trial = 0; trial < sets.size() * repeats; ++trial)
        tasks.push_back((sets[trial / repeats] * repeats) + ((trial + turn) % repeats));
    }
  }
  return rows;
}

std::size_t least_filled(std::span<const std::size_t> teams_by_order, Random random) {
  const std::size_t fewest = std::ranges::min(teams_by_order);
  std::vector<std::size_t> tied;
  for (std::size_t index = 0; index < teams_by_order.size(); ++index) {
    if (teams_by_order[index] == fewest) tied.push_back(index);
  }
  return random.pick(tied);
}

}  // namespace tandem
