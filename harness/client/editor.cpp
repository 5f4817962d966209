#include "harness/client/editor.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>
#include <vector>

#include "tasks/apply.hpp"
#include "tasks/catalogue.hpp"
#include "tasks/edits.hpp"
#include "tasks/kinds.hpp"
#include "tasks/wording.hpp"

namespace tandem {
namespace {

using Outcome = Result<std::optional<Request>>;

Outcome nothing() { return std::optional<Request>{}; }
Outcome ask(Request request) { return std::optional{std::move(request)}; }
Refusal marked_done() { return Refusal{"You are marked as done. Press Keep working to edit again."}; }
Refusal gone() { return Refusal{"That is no longer in the tree."}; }

/// Hangs a node that the document does not have yet, by the rules of `connect`.
Result<Writes> hang_new(const Document& document, const EntityId& node, Point at, const EntityId& parent) {
  if (!document.living(parent)) return gone();
  const std::size_t places = room(document, parent);
  const auto siblings = document.children(parent);
  if (places == 1 && !siblings.empty()) return disconnect(siblings.front()) + connect_at(document, node, parent, 0);
  if (siblings.size() >= places) return Refusal{fmt::format("{} has no room for a child.", title(document, parent))};
  const auto to_the_left = std::ranges::count_if(
      siblings, [&](const EntityId& sibling) { return document.get<Point>(sibling, field::at).x <= at.x; });
  return connect_at(document, node, parent, static_cast<std::size_t>(to_the_left));
}

/// Carries out each kind of intent.
class Actor {
 public:
  Actor(Editor& editor, IdSource& ids) : editor_{editor}, document_{editor.document()}, ids_{ids} {}

  Outcome operator()(const intent::AddNode& add) {
    const EntityId id = ids_.next(Kind::node);
    Outcome outcome = edit(new_node(id, add));
    if (outcome) editor_.selection = {id};
    return outcome;
  }

  Outcome operator()(const intent::Connect& link) {
    if (!document_.living(link.node) || !document_.living(link.parent)) return gone();
    return edit(connect(document_, link.node, link.parent));
  }

  Outcome operator()(const intent::Disconnect& cut) {
    if (!document_.living(cut.node)) return gone();
    return document_.parent(cut.node).empty() ? nothing() : edit(disconnect(cut.node));
  }

  Outcome operator()(const intent::Move& move) { return edit(move_to(document_, move.positions)); }

  Outcome operator()(const intent::Delete& removal) {
    std::vector<EntityId> ids;
    std::ranges::copy_if(removal.ids, std::back_inserter(ids), [&](const auto& id) { return document_.living(id); });
    return edit(remove(ids));
  }

  Outcome operator()(const intent::SetField& set) {
    if (!document_.living(set.entity)) return gone();
    Outcome outcome = edit(set_field(set.entity, set.field, set.value));
    return outcome && document_.read(set.entity, set.field) == set.value ? nothing() : outcome;
  }

  Outcome operator()(const intent::AddVariable& add) { return edit(add_variable(document_, add.name, add.value)); }

  Outcome operator()(const intent::RenameVariable& rename) {
    return rename.from == rename.to ? nothing() : edit(rename_variable(document_, rename.from, rename.to));
  }

  Outcome operator()(const intent::AddTree& add) { return edit(add_tree(document_, add.name)); }

  Outcome operator()(const intent::Undo& /*undo*/) {
    auto writes = editor_.history().undo(document_, editor_.desk.seat());
    return writes ? transact(Cause::undo, *std::move(writes)) : nothing();
  }

  Outcome operator()(const intent::Redo& /*redo*/) {
    auto writes = editor_.history().redo(document_, editor_.desk.seat());
    return writes ? transact(Cause::redo, *std::move(writes)) : nothing();
  }

  Outcome operator()(const intent::Sync& sync) const {
    if (editor_.read_only) return marked_done();
    if (editor_.desk.sharing().mode != Mode::async) return Refusal{"This task has no Sync button."};
    return ask(request::Pull{.branch = editor_.branch, .from = sync.from});
  }

  Outcome operator()(const intent::SendChat& chat) const {
    if (!editor_.desk.sharing().features.chat) return Refusal{"This task has no chat."};
    if (chat.text.find_first_not_of(" \t\r\n") == std::string::npos) return nothing();
    return ask(request::Chat{chat.text});
  }

  Outcome operator()(const intent::Select& select) {
    editor_.selection = select.ids;
    std::erase_if(editor_.selection, [&](const EntityId& id) { return !document_.living(id); });
    return nothing();
  }

  Outcome operator()(const intent::Look& look) {
    editor_.viewport = {.centre = look.viewport.centre, .zoom = std::clamp(look.viewport.zoom, min_zoom, max_zoom)};
    return nothing();
  }

 private:
  Result<Writes> new_node(const EntityId& id, const intent::AddNode& add) const {
    const NodeType* type = find_node_type(add.type);
    if (type == nullptr) return Refusal{fmt::format("There is no node of the type \"{}\".", add.type)};
    Writes writes = add_node(id, add.type, add.at);
    if (!add.parent.empty()) {
      const auto hung = hang_new(document_, id, add.at, add.parent);
      if (!hung) return hung.refusal();
      writes = std::move(writes) + *hung;
    }
    if (add.child.empty()) return writes;
    if (!document_.living(add.child)) return gone();
    if (type->max_children == 0) return Refusal{fmt::format("{} has no room for a child.", type->name)};
    return std::move(writes) + connect_at(document_, add.child, id, 0);
  }

  Outcome edit(Result<Writes> writes) const {
    if (!writes) return writes.refusal();
    return writes->empty() ? nothing() : transact(Cause::edit, *std::move(writes));
  }

  Outcome transact(Cause cause, Writes writes) const {
    if (editor_.read_only) return marked_done();
    if (auto refusal = inadmissible(document_, writes, ids_.writer)) return *std::move(refusal);
    return ask(request::Edit{.branch = editor_.branch, .cause = cause, .writes = std::move(writes)});
  }

  Editor& editor_;
  const Document& document_;
  IdSource& ids_;
};

}  // namespace

std::string Editor::name_of(Author author) const {
  if (author == desk.seat()) return "You";
  if (author == nobody) return "Tandem";
  return team_size > 2 ? fmt::format("Partner {}", author) : "Partner";
}

Result<std::optional<Request>> act(Editor& editor, const EditorIntent& intent, IdSource& ids) {
  return std::visit(Actor{editor, ids}, intent);
}

void refresh(Editor& editor) {
  ++editor.refreshes;
  if (!editor.desk.own().contains(editor.branch)) editor.branch = editor.desk.home();
  std::erase_if(editor.selection, [&](const EntityId& id) { return !editor.document().living(id); });
}

}  // namespace tandem
