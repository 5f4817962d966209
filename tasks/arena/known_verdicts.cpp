#include "tasks/arena/known_verdicts.hpp"

#include <utility>

namespace tandem::arena {

namespace {

void add_bytes(std::string& conduct, const auto&... values) {
  // NOLINTNEXTLINE(bugprone-sizeof-expression): a declaration is told by its address.
  (conduct.append(reinterpret_cast<const char*>(&values), sizeof values), ...);
}

void add_arguments(std::string& conduct, const Arguments& arguments) {
  for (const Argument& one : arguments.values) add_bytes(conduct, one.constant, one.variable.value_or(SIZE_MAX));
}

}  // namespace

std::string conduct_of(const Program& program) {
  std::string conduct;
  add_bytes(conduct, program.nodes.size(), program.variables.size());
  for (const CompiledNode& node : program.nodes) {
    add_bytes(conduct, node.type, node.any, node.weight, node.stand_in.value_or(Status::idle), node.end,
              node.clauses.size());
    add_arguments(conduct, node.arguments);
    for (const CompiledClause& clause : node.clauses) {
      add_bytes(conduct, clause.type, clause.negated);
      add_arguments(conduct, clause.arguments);
    }
  }
  for (const CompiledVariable& variable : program.variables) {
    add_bytes(conduct, variable.initial.index(), variable.number, variable.name.size());
    conduct += variable.name;
  }
  for (const std::string& text : program.texts) {
    add_bytes(conduct, text.size());
    conduct += text;
  }
  return conduct;
}

Verdict KnownVerdicts::on(const Check& check, const std::string& conduct, const std::function<Verdict()>& play) {
  std::unique_lock lock{asking_};
  if (const auto known = by_conduct_.find(conduct); known != by_conduct_.end() && known->second.contains(&check))
    return known->second.at(&check);
  lock.unlock();
  Verdict verdict = play();
  lock.lock();
  if (bytes_ > most_bytes) {
    by_conduct_.clear();
    bytes_ = 0;
  }
  bytes_ += (by_conduct_.contains(conduct) ? 0 : conduct.size()) + sizeof verdict + verdict.reason.size();
  by_conduct_[conduct].emplace(&check, verdict);
  return verdict;
}

}  // namespace tandem::arena
