#include "harness/study/transactions.hpp"

#include <fmt/format.h>

#include "conditions/pull.hpp"
#include "tasks/apply.hpp"
#include "tasks/wording.hpp"

namespace tandem {
namespace {

Refusal not_yours() { return Refusal{"That tree is not yours to change."}; }
Refusal switched_off() { return Refusal{"That is not available in this task."}; }

}  // namespace

Result<Transaction> transaction_for(const Workspace& workspace, const Asker& asker, const request::Edit& edit) {
  if (!workspace.may_write(asker.stamp.author, edit.branch)) return not_yours();
  if (edit.cause != Cause::edit && edit.cause != Cause::undo && edit.cause != Cause::redo) return switched_off();
  if (auto refusal = inadmissible(workspace.branch(edit.branch).head(), edit.writes, asker.writer)) return *refusal;
  Transaction transaction{.branch = edit.branch, .cause = edit.cause, .stamp = asker.stamp, .writes = edit.writes};
  for (Write& write : transaction.writes) write.stamp.reset();  // A client cannot write in another's name.
  return transaction;
}

Result<Transaction> transaction_for(const Workspace& workspace, const Asker& asker, const request::Pull& asked) {
  if (!workspace.may_write(asker.stamp.author, asked.branch)) return not_yours();
  if (!workspace.may_see(asker.stamp.author, asked.from)) return switched_off();
  return Transaction{.branch = asked.branch,
                     .cause = Cause::pull,
                     .stamp = asker.stamp,
                     .writes = pull(workspace.branch(asked.branch).head(), workspace.branch(asked.from).published())};
}

Result<Transaction> transaction_for(const Workspace& workspace, const Asker& asker, const request::Perform& asked) {
  if (!workspace.may_write(asker.stamp.author, asked.branch)) return not_yours();
  if (!workspace.sharing().features.conflicts || !workspace.may_see(asker.stamp.author, asked.from)) {
    return switched_off();
  }
  const Document& theirs = workspace.branch(asked.from).published();
  return Transaction{.branch = asked.branch,
                     .cause = Cause::perform,
                     .stamp = asker.stamp,
                     .writes = perform(workspace.branch(asked.branch).head(), theirs, asked.rows)};
}

Result<Transaction> transaction_for(const Workspace& workspace, const Asker& asker, const request::Restore& asked) {
  if (!workspace.may_write(asker.stamp.author, asked.branch)) return not_yours();
  if (!workspace.sharing().features.history) return switched_off();
  const History& history = workspace.history(asked.branch);
  if (asked.version > history.versions().size()) return Refusal{"There is no such version."};
  return Transaction{.branch = asked.branch,
                     .cause = Cause::restore,
                     .stamp = asker.stamp,
                     .writes = history.restore(workspace.branch(asked.branch).head(), asked.version)};
}

std::string shortfall(const Document& after, const Transaction& transaction) {
  if (transaction.cause == Cause::pull && transaction.writes.empty()) return "There is nothing new to bring in.";
  if (transaction.cause != Cause::perform) return {};
  for (const Write& write : transaction.writes) {
    const auto* place = std::get_if<Place>(&write.value);
    if (place == nullptr || !after.living(write.entity) || after.parent(write.entity) == place->parent) continue;
    if (const auto refusal = obstacle(after, write.entity, place->parent)) {
      return fmt::format("{} could not be moved. {}", label(after, write.entity), refusal->what());
    }
  }
  return {};
}

}  // namespace tandem
