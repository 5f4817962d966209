#include "harness/results/grading.hpp"

#include <algorithm>

#include "tasks/document/apply.hpp"
#include "tasks/document/kinds.hpp"

namespace tandem {
namespace {

std::optional<Time> first_moment_correct(const HandIn& hand_in, const std::stop_token& stop) {
  Document tree = hand_in.task->start;
  std::optional<Time> first;
  hand_in.ledger.each([&](const Transaction& transaction) {
    if (first || stop.stop_requested() || transaction.branch != hand_in.branch) return;
    const Changes changes = tandem::apply(tree, transaction.writes, transaction.stamp);
    const auto only_arranges = [](const Change& change) { return find_field(change.entity, change.field)->personal; };
    if (!std::ranges::all_of(changes, only_arranges) && passes_every_check(hand_in.task->arena, tree))
      first = transaction.stamp.time;
  });
  return first;
}

}  // namespace

event::Graded grade_of(const HandIn& hand_in, const std::stop_token& stop) {
  const arena::Grade result = grade(hand_in.task->arena, hand_in.tree);
  event::Graded logged{.position = hand_in.position,
                       .total = result.verdicts.size(),
                       .first_correct = first_moment_correct(hand_in, stop)};
  for (const arena::Verdict& verdict : result.verdicts) {
    if (!verdict.passed) logged.failures[verdict.id] = verdict.reason;
  }
  return logged;
}

}  // namespace tandem
