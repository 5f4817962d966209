#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "conditions/branch.hpp"
#include "conditions/history.hpp"
#include "conditions/ledger.hpp"
#include "conditions/sharing.hpp"
#include "conditions/workspace_view.hpp"

namespace tandem {

/// A team's branches in one trial, and the rules of its mode: who writes where, who sees what, and who pulls.
class Workspace {
 public:
  Workspace(Sharing sharing, std::size_t seats, const Document& start);

  const Sharing& sharing() const { return sharing_; }
  std::size_t seats() const { return seats_; }
  std::size_t branch_count() const { return branches_.size(); }
  const Branch& branch(BranchId id) const { return branches_.at(id - 1).branch; }
  /// A history is larger than its document and is seldom asked for, so this replays the branch's transactions, and
  /// keeps the result only until it is asked for another of the same owner's.
  const History& history(BranchId id) const;
  std::size_t latest_version(BranchId id) const { return branches_.at(id - 1).latest_version; }
  /// All that has been applied.
  const Ledger& ledger() const { return ledger_; }
  /// Whose branch it is; nobody's in `live`.
  Author owner(BranchId id) const { return branches_.at(id - 1).owner; }

  /// The branch that an author starts on and hands in.
  BranchId home(Author author) const { return sharing_.mode == Mode::live ? 1 : author; }
  /// Both are false for a branch that does not exist. An author who may only see a branch gets its published state.
  bool may_write(Author author, BranchId id) const;
  bool may_see(Author author, BranchId id) const;

  /// What the author gets to see of a branch: all of one that they write, and otherwise its published state.
  const Document& as_seen_by(Author author, BranchId id) const {
    return may_write(author, id) ? branch(id).head() : branch(id).published();
  }
  /// What the author may change: all that the condition and the task offer, as far as their role allows.
  Rights rights(Author author) const;
  /// By seat. With none, nobody has a role.
  void set_roles(std::vector<Rights> roles) { roles_ = std::move(roles); }

  WorkspaceView view_for(Author author) const;
  const Locks& locks() const { return locks_; }
  const std::vector<VersionComment>& comments() const { return comments_; }

  /// Adds a branch that holds the starting tree and takes no part in automatic pulls.
  void open_alternative(Author owner, std::string name);
  void rename(BranchId id, std::string name) { branches_.at(id - 1).name = std::move(name); }
  void lock(const EntityId& node, Author holder) { locks_[node] = holder; }
  void unlock(const EntityId& node) { locks_.erase(node); }
  void comment(VersionComment comment) { comments_.push_back(std::move(comment)); }
  /// Takes the place of the author's earlier dismissal of the same row.
  void dismiss(Author author, const Dismissal& dismissal);

  Branch::Outcome apply(const Transaction& transaction);

  /// All that its transactions have brought about, as bytes that only this build of the program can read.
  std::string snapshot() const;
  /// Takes the place of applying those transactions. It must have the same branches.
  void take_snapshot(std::string_view bytes);

  /// In `sync`, the next automatic pull that has something to write, in seat order. Apply it and ask again until
  /// there is none. It is not made by `apply` because the log holds each pull as a transaction of its own.
  std::optional<Transaction> next_pull(Time now);

 private:
  struct Entry {
    Author owner = nobody;
    std::string name;
    Branch branch;
    std::size_t latest_version = 0;
    mutable std::optional<History> history;
  };

  bool exists(BranchId id) const { return id >= 1 && id <= branches_.size(); }
  void note_for_pulls(BranchId id, const Branch::Outcome& outcome);

  Sharing sharing_;
  std::size_t seats_;
  Document start_;
  std::vector<Entry> branches_;
  Ledger ledger_;
  std::vector<Rights> roles_;
  Locks locks_;
  std::vector<VersionComment> comments_;
  std::map<Author, std::map<std::pair<BranchId, RowId>, std::uint64_t>> dismissals_;
  /// In `sync`, by (puller, source): the entities that have changed since there was last nothing to pull.
  std::map<std::pair<BranchId, BranchId>, std::set<EntityId>> changed_;
};

}  // namespace tandem
