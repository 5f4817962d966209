#include "harness/results/grading.hpp"

#include <algorithm>

#include "conditions/heads.hpp"
#include "tasks/document/kinds.hpp"

namespace tandem {
namespace {

std::optional<Time> first_moment_correct(const HandIn& hand_in, const std::stop_token& stop) {
  Document tree = hand_in.task->start;
  std::optional<Time> first;
  hand_in.ledger.each([&](const Transaction& transaction) {
    if (first || stop.stop_requested() || transaction.branch != hand_in.branch) return;
    const Changes changes = enact(tree, transaction).changes;
    const auto only_arranges = [](const Change& change) { return find_field(change.entity, change.field)->personal; };
    if (!std::ranges::all_of(changes, only_arranges) && hand_in.task->checks->all_pass(tree))
      first = transaction.stamp.time;
  });
  return first;
}

}  // namespace

event::Graded grade_of(const HandIn& hand_in, const std::stop_token& stop) {
  const std::vector<CheckResult> results = hand_in.task->checks->run(hand_in.tree);
  event::Graded logged{
      .position = hand_in.position, .total = results.size(), .first_correct = first_moment_correct(hand_in, stop)};
  for (const CheckResult& result : results) {
    if (!result.passed) logged.failures[result.id] = result.reason;
  }
  return logged;
}

}  // namespace tandem
