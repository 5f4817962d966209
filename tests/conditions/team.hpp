#pragma once

#include <vector>

#include "conditions/differences.hpp"
#include "conditions/pull.hpp"
#include "conditions/workspace.hpp"

namespace tandem {

/// Drives a workspace as a server does, a millisecond to a transaction.
class Team {
 public:
  Team(Mode mode, std::size_t seats, const Document& start) : workspace{{.mode = mode}, seats, start} {}

  const Document& head(Author author) const { return workspace.branch(workspace.home(author)).head(); }
  const Document& published(Author author) const { return workspace.branch(workspace.home(author)).published(); }
  const History& history(Author author) const { return workspace.history(workspace.home(author)); }

  Changes apply(const Transaction& transaction) {
    log.push_back(transaction);
    return workspace.apply(transaction).changes;
  }

  /// Applies the writes and leaves the automatic pulls waiting.
  Changes write(Author author, Writes writes, Cause cause = Cause::edit) {
    clock.advance(Duration{1});
    return apply({workspace.home(author), cause, {author, clock.now()}, std::move(writes)});
  }

  void settle() {
    while (const auto next = workspace.next_pull(clock.now())) apply(*next);
  }

  void edit(Author author, Writes writes, Cause cause = Cause::edit) {
    write(author, std::move(writes), cause);
    settle();
  }

  void sync(Author author, Author from) { edit(author, pull(head(author), published(from)), Cause::pull); }
  void undo(Author author) { edit(author, history(author).undo(head(author), author).value(), Cause::undo); }
  void redo(Author author) { edit(author, history(author).redo(head(author), author).value(), Cause::redo); }

  std::vector<RowId> rows(Author author, Author against) const {
    std::vector<RowId> ids;
    for (const Difference& row : differences(head(author), published(against))) ids.push_back(row.id);
    return ids;
  }

  void take(Author author, Author from, const std::vector<RowId>& chosen) {
    edit(author, perform(head(author), published(from), chosen), Cause::perform);
  }

  Workspace workspace;
  ManualClock clock;
  std::vector<Transaction> log;
};

}  // namespace tandem
