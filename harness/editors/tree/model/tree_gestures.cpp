#include "harness/editors/tree/model/tree_gestures.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "harness/client/editor/editor.hpp"
#include "harness/editors/tree/model/arranging.hpp"
#include "harness/editors/tree/model/as_shown.hpp"
#include "support/translation.hpp"
#include "tasks/document/kinds.hpp"
#include "tasks/document/wording.hpp"
#include "tasks/tree/catalogue.hpp"
#include "tasks/tree/clipboard.hpp"
#include "tasks/tree/edits.hpp"
#include "tasks/tree/feature_board.hpp"
#include "tasks/tree/stubs.hpp"

namespace tandem {
namespace {

/// Moves nodes as they are, with no change of order.
Writes shifted(const Document& document, const std::vector<EntityId>& nodes, Point by) {
  Writes writes;
  if (by == Point{}) return writes;
  for (const EntityId& node : nodes) {
    const auto at = document.get<Point>(node, field::at);
    writes.push_back({node, field::at, Point{at.x + by.x, at.y + by.y}});
  }
  return writes;
}

/// Puts a new node on the wire above `child`.
Writes new_on_wire(const Document& document, const EntityId& id, const intent::AddNode& add) {
  const Opening opening = opening_above(document, add.child, add.at);
  const auto siblings = document.children(add.parent);
  const auto index = static_cast<std::size_t>(std::ranges::find(siblings, add.child) - siblings.begin());
  return add_node(id, add.type, opening.at) + connect_at(document, id, add.parent, index) +
         connect_at(document, add.child, id, 0) + shifted(document, subtree(document, add.child), {0, opening.drop});
}

Result<Writes> new_node(const Document& document, const EntityId& id, const intent::AddNode& add) {
  const NodeType* type = find_node_type(add.type);
  if (type == nullptr) return Refusal{tr("There is no node of the type \"{}\".", add.type)};
  if (type->is_stub() == add.stub.empty()) return Refusal{tr("Choose a stub from the palette.")};
  if (!add.child.empty()) {
    if (!document.living(add.child)) return gone(document);
    if (type->max_children == 0) return Refusal{tr("{} has no room for a child.", tr(type->name))};
    if (!add.parent.empty() && document.parent(add.child) == add.parent) return new_on_wire(document, id, add);
  }
  Writes writes = add_node(id, add.type, add.at);
  if (!add.parent.empty()) {
    const auto hung = connect_new(document, id, add.at, add.parent);
    if (!hung) return hung.refusal();
    writes = std::move(writes) + *hung;
  }
  return add.child.empty() ? writes : std::move(writes) + connect_at(document, add.child, id, 0);
}

}  // namespace

Proposal intent::AddNode::operator()(const Editor& editor, IdSource& ids) const {
  const EntityId id = ids.next(kind::node);
  const AsShown shown{editor};
  Result<Writes> writes = new_node(shown.document(), id, *this);
  if (writes && !stub.empty()) writes = *writes + use_stub(id, *find_node_type(type), stub);
  return {.writes = shown.holding_still(std::move(writes)), .selects = std::set{id}, .expands = parent};
}

Proposal intent::Connect::operator()(const Editor& editor, IdSource&) const {
  const AsShown shown{editor};
  const Document& document = shown.document();
  if (!document.living(node) || !document.living(parent)) return {gone(document)};
  return {.writes = shown.holding_still(connect(document, node, parent)), .expands = parent};
}

Proposal intent::Disconnect::operator()(const Editor& editor, IdSource&) const {
  if (!editor.document().living(node)) return {gone(editor.document())};
  return {AsShown{editor}.holding_still(editor.document().parent(node).empty() ? Writes{} : disconnect(node))};
}

Proposal intent::Move::operator()(const Editor& editor, IdSource&) const {
  const AsShown shown{editor};
  const Document& document = shown.document();
  Writes writes = move_to(document, positions);
  std::set<EntityId> placed;
  for (const auto& [id, at] : positions) placed.insert(id);
  for (const auto& [id, to] : positions) {
    if (!editor.collapsed.contains(id)) continue;
    auto hidden = subtree(document, id);
    std::erase_if(hidden, [&](const EntityId& node) { return !placed.insert(node).second; });
    const auto from = document.get<Point>(id, field::at);
    writes = std::move(writes) + shifted(document, hidden, {to.x - from.x, to.y - from.y});
  }
  return {shown.holding_still(std::move(writes))};
}

Proposal intent::AddVariable::operator()(const Editor& editor, IdSource&) const {
  return {add_variable(editor.document(), name, value)};
}

Proposal intent::RenameVariable::operator()(const Editor& editor, IdSource&) const {
  if (from == to) return {Writes{}};
  return {rename_variable(editor.document(), from, to)};
}

Proposal intent::AddTree::operator()(const Editor& editor, IdSource&) const {
  return {add_tree(editor.document(), name)};
}

Proposal intent::Insert::operator()(const Editor& editor, IdSource&) const {
  const AsShown shown{editor};
  const Document& document = shown.document();
  if (!document.living(node) || !document.living(child)) return {gone(document)};
  const Opening opening = opening_above(document, child, at);
  const auto writes = insert_above(document, node, child, opening.at);
  if (!writes) return {writes.refusal()};
  return {shown.holding_still(*writes + shifted(document, subtree(document, child), {0, opening.drop}))};
}

Proposal intent::Paste::operator()(const Editor& editor, IdSource& ids) const {
  const Result<Pasted> pasted = paste_nodes(editor.document(), text, at, [&] { return ids.next(kind::node); });
  if (!pasted) return {pasted.refusal()};
  return {.writes = pasted->writes, .selects = pasted->nodes};
}

Proposal intent::FrameGroup::operator()(const Editor& editor, IdSource& ids) const {
  if (!group.empty() && !editor.document().living(group)) return {gone(editor.document())};
  const EntityId id = group.empty() ? ids.next(kind::group) : group;
  return {.writes = Writes{{id, field::deleted, false}, {id, field::at, at}, {id, field::size, size}},
          .selects = std::set{id}};
}

Proposal intent::DeclareStub::operator()(const Editor& editor, IdSource&) const {
  return {declare_stub(editor.document(), name, form)};
}

Proposal intent::RenameStub::operator()(const Editor& editor, IdSource&) const {
  const EntityId renamed = EntityId::named(kind::stub, name);
  std::set<EntityId> selection = editor.selection;
  if (selection.erase(stub) > 0) selection.insert(renamed);
  if (selection.erase(implementation_of(stub)) > 0) selection.insert(implementation_of(renamed));
  return {.writes = rename_stub(editor.document(), stub, name), .selects = std::move(selection)};
}

Proposal intent::Implement::operator()(const Editor& editor, IdSource&) const {
  const EntityId tree = implementation_of(stub);
  return {.writes = begin_implementing(editor.document(), stub), .selects = std::set{tree}, .shows = tree};
}

Proposal intent::Rank::operator()(const Editor& editor, IdSource&) const {
  return {rank_in_order(editor.document(), ranked)};
}

}  // namespace tandem
