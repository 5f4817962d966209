#include "harness/study/rules/suggestions.hpp"

#include "conditions/rights.hpp"
#include "support/translation.hpp"
#include "tasks/document/apply.hpp"

namespace tandem {

std::optional<Refusal> why_not_suggest(const Workspace& workspace, Writer writer, const Writes& writes) {
  if (workspace.sharing().mode != Mode::live) return Refusal{tr("That is not available in this task.")};
  const Document& head = workspace.branch(1).head();
  if (auto refusal = inadmissible(head, writes, writer)) return refusal;
  return beyond_rights(rights_offered(workspace.sharing().features, head), head, writes);
}

Result<Transaction> acceptance(const Workspace& workspace, const Suggestion& suggestion, Stamp accepter) {
  const BranchId home = workspace.home(accepter.author);
  const Document& head = workspace.branch(home).head();
  const Rights rights = workspace.rights(accepter.author) | workspace.rights(suggestion.stamp.author);
  Writes writes = suggestion.writes;
  if (auto refusal = inadmissible(head, writes, suggestion.writer)) return *refusal;
  if (auto refusal = beyond_rights(rights, head, writes)) return *refusal;
  if (const auto lock = lock_against(workspace.locks(), head, accepter.author, writes))
    return locked(*lock, head, accepter.author, workspace.seats());
  for (Write& write : writes) write.stamp = Stamp{.author = suggestion.stamp.author, .time = accepter.time};
  return Transaction{.branch = home, .cause = Cause::edit, .stamp = accepter, .writes = std::move(writes)};
}

}  // namespace tandem
