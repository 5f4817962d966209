#include "conditions/workspace.hpp"

#include "conditions/heads.hpp"
#include "conditions/pull.hpp"
#include "tasks/document/kinds.hpp"

namespace tandem {
namespace {

/// An entity's cells come together, so it is looked up once.
void note_entities(const auto& cells, std::set<EntityId>& noted) {
  for (auto last = noted.end(); const auto& cell : cells) {
    if (last == noted.end() || *last != cell.entity) last = noted.insert(cell.entity).first;
  }
}

}  // namespace

Workspace::Workspace(Sharing sharing, std::size_t seats, const Document& start)
    : sharing_{sharing}, seats_{seats}, start_{start} {
  if (sharing.mode == Mode::live) {
    branches_.push_back({.owner = nobody, .branch = Branch{start, false}});
    return;
  }
  const Branch first{start};
  for (Author seat = 1; seat <= seats; ++seat) branches_.push_back({.owner = seat, .branch = first});
}

const History& Workspace::history(BranchId id) const {
  std::optional<History>& kept = branches_.at(id - 1).history;
  if (kept) return *kept;
  for (const Entry& other : branches_) {
    if (other.owner == owner(id)) other.history.reset();
  }
  History& replayed = kept.emplace();
  Document document = start_;
  ledger_.each([&](const Transaction& one) {
    if (one.branch == id) replayed.record(enact(document, one));
  });
  return replayed;
}

bool Workspace::may_write(Author author, BranchId id) const {
  return author != nobody && author <= seats_ && exists(id) && (owner(id) == author || owner(id) == nobody);
}

bool Workspace::may_see(Author author, BranchId id) const {
  const bool shared = sharing_.mode != Mode::none;
  return may_write(author, id) || (shared && author != nobody && author <= seats_ && exists(id));
}

Rights Workspace::rights(Author author) const {
  const Rights offered = rights_offered(sharing_.features, branch(1).head());
  return roles_.empty() ? offered : offered & roles_.at(author - 1);
}

WorkspaceView Workspace::view_for(Author author) const {
  WorkspaceView view{.locks = locks_, .rights = rights(author)};
  for (BranchId id = 1; id <= branches_.size(); ++id) {
    if (may_see(author, id)) view.branches.push_back({.id = id, .owner = owner(id), .name = branches_[id - 1].name});
  }
  if (const auto found = dismissals_.find(author); found != dismissals_.end()) {
    for (const auto& [row, values] : found->second) view.dismissals.push_back({row.first, row.second, values});
  }
  return view;
}

void Workspace::open_alternative(Author owner, std::string name) {
  branches_.push_back({.owner = owner, .name = std::move(name), .branch = Branch{start_}});
}

void Workspace::dismiss(Author author, const Dismissal& dismissal) {
  dismissals_[author][{dismissal.from, dismissal.row}] = dismissal.values;
}

Branch::Outcome Workspace::apply(const Transaction& transaction) {
  Entry& entry = branches_.at(transaction.branch - 1);
  Branch::Outcome outcome = entry.branch.apply(transaction.writes, transaction.stamp);
  if (transaction.cause == Cause::fork) {
    for (const Entry& other : branches_) {
      if (&other != &entry && other.owner == entry.owner) entry.branch.share_cells_with(other.branch);
    }
  }
  ledger_.add(transaction, entry.branch.head());
  if (!outcome.changes.empty()) ++entry.latest_version;
  if (entry.history) entry.history->record({transaction.cause, transaction.stamp, outcome.changes});
  if (sharing_.mode == Mode::sync && transaction.branch <= seats_) note_for_pulls(transaction.branch, outcome);
  return outcome;
}

void Workspace::note_for_pulls(BranchId id, const Branch::Outcome& outcome) {
  for (BranchId partner = 1; partner <= seats_; ++partner) {
    if (partner == id) continue;
    note_entities(outcome.changes, changed_[{id, partner}]);
    note_entities(outcome.published, changed_[{partner, id}]);
  }
}

std::optional<Transaction> Workspace::next_pull(Time now) {
  for (auto& [pair, changed] : changed_) {
    if (changed.empty()) continue;
    const Document& mine = branch(pair.first).head();
    Writes writes = pull(mine, branch(pair.second).published(), changed);
    if (!writes.empty()) return Transaction{pair.first, Cause::pull, {nobody, now}, std::move(writes)};
    // What did not fit stays noted, and arrives once there is room.
    std::erase_if(changed, [&](const EntityId& id) { return !at_limit(mine, id) || mine.find(id) != nullptr; });
  }
  return std::nullopt;
}

}  // namespace tandem
