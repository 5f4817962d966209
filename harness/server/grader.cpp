#include "harness/server/grader.hpp"

#include <algorithm>

#include "tasks/apply.hpp"
#include "tasks/kinds.hpp"

namespace tandem {
namespace {

std::optional<Time> first_correct(const HandIn& hand_in) {
  Document tree = hand_in.task->start;
  for (const Transaction& transaction : hand_in.ledger.transactions()) {
    if (transaction.branch != hand_in.branch) continue;
    const Changes changes = tandem::apply(tree, transaction.writes, transaction.stamp);
    const auto only_arranges = [](const Change& change) { return find_field(change.entity, change.field)->personal; };
    if (!std::ranges::all_of(changes, only_arranges) && passes_every_check(hand_in.task->arena, tree))
      return transaction.stamp.time;
  }
  return std::nullopt;
}

event::Graded graded(const HandIn& hand_in) {
  const arena::Grade result = grade(hand_in.task->arena, hand_in.tree);
  event::Graded logged{
      .position = hand_in.position, .total = result.verdicts.size(), .first_correct = first_correct(hand_in)};
  for (const arena::Verdict& verdict : result.verdicts) {
    if (!verdict.passed) logged.failures[verdict.id] = verdict.reason;
  }
  return logged;
}

}  // namespace

std::vector<event::Graded> Grader::poll(const std::deque<HandIn>& ungraded) {
  if (ungraded.empty()) return {};
  if (!work_.valid()) {
    work_ = std::async(launch_, [ungraded] {
      std::vector<event::Graded> grades;
      for (const HandIn& one : ungraded) grades.push_back(graded(one));
      return grades;
    });
  }
  return work_.wait_for(Duration{}) == std::future_status::timeout ? std::vector<event::Graded>{} : work_.get();
}

}  // namespace tandem
