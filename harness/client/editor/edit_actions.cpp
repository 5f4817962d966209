#include <algorithm>
#include <iterator>
#include <utility>
#include <vector>

#include "harness/client/editor/actions.hpp"
#include "tasks/document/apply.hpp"
#include "tasks/document/writes.hpp"

namespace tandem {
namespace {

/// Carries out each kind of intent.
class Actor {
 public:
  Actor(Editor& editor, IdSource& ids) : editor_{editor}, document_{editor.document()}, ids_{ids} {}

  Acted operator()(const intent::CraftEdit& gesture) {
    Proposal proposal = gesture.work(editor_, ids_);
    Acted acted = edit(std::move(proposal.writes));
    if (!acted) return acted;
    if (proposal.selects) editor_.selection = *std::move(proposal.selects);
    editor_.generation += editor_.collapsed.erase(proposal.expands);
    if (!proposal.shows.empty()) editor_.spotlight = {.entity = proposal.shows, .serial = editor_.spotlight.serial + 1};
    return acted;
  }

  Acted operator()(const intent::Delete& removal) {
    return edit(remove_living(document_, with_hidden(editor_, removal.ids)));
  }

  Acted operator()(const intent::SetField& set) {
    if (!document_.living(set.entity)) return gone(document_);
    Acted acted = edit(set_field(set.entity, set.field, set.value));
    return acted && document_.read(set.entity, set.field) == set.value ? nothing() : acted;
  }

  Acted operator()(const intent::Undo& /*undo*/) {
    auto writes = editor_.history().undo(document_, editor_.desk.seat());
    return writes ? transact(Cause::undo, *std::move(writes)) : nothing();
  }

  Acted operator()(const intent::Redo& /*redo*/) {
    auto writes = editor_.history().redo(document_, editor_.desk.seat());
    return writes ? transact(Cause::redo, *std::move(writes)) : nothing();
  }

  Acted operator()(const intent::SetFields& set) {
    Writes writes;
    for (const EntityId& id : set.ids) {
      if (document_.living(id) && document_.read(id, set.field) != set.value)
        writes.push_back({id, set.field, set.value});
    }
    return edit(std::move(writes));
  }

 private:
  Acted edit(Result<Writes> writes) const {
    if (!writes) return writes.refusal();
    return writes->empty() ? nothing() : transact(Cause::edit, *std::move(writes));
  }

  Acted transact(Cause cause, Writes writes) const {
    if (auto refusal = why_read_only(editor_)) return *std::move(refusal);
    if (auto refusal = inadmissible(document_, writes, ids_.writer)) return *std::move(refusal);
    if (auto refusal = beyond_rights(editor_.desk.workspace().rights, document_, writes)) return *std::move(refusal);
    const Author me = editor_.desk.seat();
    if (const auto lock = lock_against(editor_.desk.workspace().locks, document_, me, writes)) {
      return locked(*lock, document_, me, editor_.team_size);
    }
    return ask(request::Edit{.branch = editor_.branch, .cause = cause, .writes = std::move(writes)});
  }

  Editor& editor_;
  const Document& document_;
  IdSource& ids_;
};

}  // namespace

Writes remove_living(const Document& document, const std::set<EntityId>& ids) {
  Writes writes;
  for (const EntityId& id : ids) {
    if (!document.living(id)) continue;
    const Lasting* rules = lasting(id);
    writes = std::move(writes) + (rules != nullptr ? rules->removal(document, id) : remove({&id, 1}));
  }
  return writes;
}

Acted act_on_document(Editor& editor, const EditIntent& intent, IdSource& ids) {
  return std::visit(Actor{editor, ids}, intent);
}

}  // namespace tandem
