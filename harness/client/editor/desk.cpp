#include "harness/client/editor/desk.hpp"

#include <ranges>
#include <utility>

#include "conditions/heads.hpp"
#include "tasks/document/apply.hpp"
#include "tasks/document/kinds.hpp"

namespace tandem {

Desk::Desk(const message::RoomOpened& opened) : sharing_{opened.sharing}, seat_{opened.seat}, home_{opened.home} {
  copy_into(start_, opened.start);
  own_[home_].document = start_;
}

const Document* Desk::document(BranchId id) const {
  if (const auto found = own_.find(id); found != own_.end()) return &found->second.document;
  const auto found = seen_.find(id);
  return found == seen_.end() ? nullptr : &found->second.document;
}

void Desk::foresee(const request::Edit& edit, Time now) {
  if (!own_.contains(edit.branch)) return;
  const Stamp stamp{.author = seat_, .time = now};
  foreseen_.emplace_back(edit.branch,
                         transact({.branch = edit.branch, .cause = edit.cause, .stamp = stamp, .writes = edit.writes}));
}

void Desk::retract() {
  for (; !foreseen_.empty(); foreseen_.pop_back()) {
    const auto& [id, changes] = foreseen_.back();
    for (const Change& change : std::views::reverse(changes))
      unsettled_.try_emplace({id, change.entity, change.field}, change.after);
    roll_back(own_.at(id).document, changes);
    own_.at(id).history.unrecord();
  }
}

void Desk::settle() {
  for (const auto& [place, before] : std::exchange(unsettled_, {})) {
    const auto& [id, entity, field] = place;
    OwnBranch& branch = own_.at(id);
    const Cell* now = branch.document.cell(entity, field);
    const bool same = before && now != nullptr ? before->value == now->value : !before && now == nullptr;
    if (!same) ++branch.edition;
  }
}

void Desk::receive(const message::Applied& applied) {
  if (!own_.contains(applied.transaction.branch)) own_[applied.transaction.branch].document = start_;
  transact(applied.transaction);
}

void Desk::receive(const message::Published& published) {
  SeenBranch& branch = seen_[published.branch];
  if (branch.document.entities().empty()) branch.document = anchors_of(start_);
  branch.owner = published.owner;
  branch.held_back = published.held_back;
  copy_into(branch.document, published.cells);
}

Changes Desk::transact(const Transaction& transaction) {
  OwnBranch& branch = own_.at(transaction.branch);
  Version version = enact(branch.document, transaction);
  Changes changes = version.changes;
  branch.history.record(std::move(version));
  for (const Change& change : changes)
    unsettled_.try_emplace({transaction.branch, change.entity, change.field}, change.before);
  return changes;
}

}  // namespace tandem
