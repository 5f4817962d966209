#include "conditions/workspace.hpp"
#include "support/chunks.hpp"

namespace tandem {

namespace {

void put_document(std::string& bytes, const Document& document) {
  Ledger cells;
  cells.add({.writes = contents(document)}, document);
  cells.put_into(bytes);
}

Document take_document(std::string_view& bytes) {
  Document document;
  Ledger::take_from(bytes).each([&](const Transaction& cells) { copy_into(document, cells.writes); });
  return document;
}

}  // namespace

std::string Workspace::snapshot() const {
  std::string bytes;
  ledger_.put_into(bytes);
  for (const Entry& entry : branches_) {
    put_number(bytes, entry.latest_version);
    put_document(bytes, entry.branch.head());
    if (entry.branch.held_back()) put_document(bytes, entry.branch.published());
  }
  return bytes;
}

void Workspace::take_snapshot(std::string_view bytes) {
  ledger_ = Ledger::take_from(bytes);
  for (Entry& entry : branches_) {
    entry.history.reset();
    entry.latest_version = take_number(bytes);
    entry.branch = Branch{take_document(bytes), entry.owner != nobody};
    if (entry.branch.held_back()) entry.branch.hold_back_at(take_document(bytes));
    if (&entry != &branches_.front()) entry.branch.share_cells_with(branches_.front().branch);
  }
  for (BranchId id = 1; sharing_.mode == Mode::sync && id <= seats_; ++id) {
    // Anything may be left to pull.
    Branch::Outcome all;
    for (const auto& [entity, cells] : branch(id).head().entities()) all.published.push_back({.entity = entity});
    note_for_pulls(id, all);
  }
}

}  // namespace tandem
