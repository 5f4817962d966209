#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>
#include <vector>

#include "harness/client/editor/actions.hpp"
#include "harness/editors/tree/model/arranging.hpp"
#include "support/text.hpp"
#include "tasks/document/apply.hpp"
#include "tasks/document/kinds.hpp"
#include "tasks/scene/scene_edits.hpp"
#include "tasks/tree/catalogue.hpp"
#include "tasks/tree/clipboard.hpp"
#include "tasks/tree/edits.hpp"
#include "tasks/tree/feature_board.hpp"
#include "tasks/tree/stubs.hpp"
#include "tasks/tree/wording.hpp"

namespace tandem {
namespace {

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

/// Carries out each kind of intent.
class Actor {
 public:
  Actor(Editor& editor, IdSource& ids) : editor_{editor}, document_{editor.document()}, ids_{ids} {}

  Acted operator()(const intent::AddNode& add) {
    const EntityId id = ids_.next(Kind::node);
    Result<Writes> writes = new_node(id, add);
    if (writes && !add.stub.empty()) writes = *writes + use_stub(id, *find_node_type(add.type), add.stub);
    Acted acted = edit(std::move(writes));
    if (!acted) return acted;
    editor_.selection = {id};
    editor_.collapsed.erase(add.parent);
    return acted;
  }

  Acted operator()(const intent::Connect& link) {
    if (!document_.living(link.node) || !document_.living(link.parent)) return gone();
    Acted acted = edit(connect(document_, link.node, link.parent));
    if (acted) editor_.generation += editor_.collapsed.erase(link.parent);
    return acted;
  }

  Acted operator()(const intent::Disconnect& cut) {
    if (!document_.living(cut.node)) return gone();
    return document_.parent(cut.node).empty() ? nothing() : edit(disconnect(cut.node));
  }

  Acted operator()(const intent::Move& move) {
    Writes writes = move_to(document_, move.positions);
    std::set<EntityId> moved;
    for (const auto& [id, at] : move.positions) moved.insert(id);
    for (const auto& [id, to] : move.positions) {
      if (!editor_.collapsed.contains(id)) continue;
      auto hidden = subtree(document_, id);
      std::erase_if(hidden, [&](const EntityId& node) { return !moved.insert(node).second; });
      const auto from = document_.get<Point>(id, field::at);
      writes = std::move(writes) + shifted(document_, hidden, {to.x - from.x, to.y - from.y});
    }
    return edit(std::move(writes));
  }

  Acted operator()(const intent::Delete& removal) {
    std::vector<EntityId> ids;
    std::set<EntityId> doomed = with_hidden(editor_, removal.ids);
    for (const auto& [object, pose] : poses_under(document_, removal.ids)) doomed.insert(object);
    std::ranges::copy_if(doomed, std::back_inserter(ids), [&](const auto& id) { return document_.living(id); });
    return edit(remove(ids));
  }

  Acted operator()(const intent::SetField& set) {
    if (!document_.living(set.entity)) return gone();
    Acted acted = edit(set_field(set.entity, set.field, set.value));
    return acted && document_.read(set.entity, set.field) == set.value ? nothing() : acted;
  }

  Acted operator()(const intent::AddVariable& add) { return edit(add_variable(document_, add.name, add.value)); }

  Acted operator()(const intent::RenameVariable& rename) {
    return rename.from == rename.to ? nothing() : edit(rename_variable(document_, rename.from, rename.to));
  }

  Acted operator()(const intent::AddTree& add) { return edit(add_tree(document_, add.name)); }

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

  Acted operator()(const intent::Insert& insert) {
    if (!document_.living(insert.node) || !document_.living(insert.child)) return gone();
    const Opening opening = opening_above(document_, insert.child, insert.at);
    const auto writes = insert_above(document_, insert.node, insert.child, opening.at);
    if (!writes) return writes.refusal();
    return edit(*writes + shifted(document_, subtree(document_, insert.child), {0, opening.drop}));
  }

  Acted operator()(const intent::Paste& paste) {
    const Result<Pasted> pasted = paste_nodes(document_, paste.text, paste.at, [&] { return ids_.next(Kind::node); });
    Acted acted = edit(pasted ? Result<Writes>{pasted->writes} : pasted.refusal());
    if (acted) editor_.selection = pasted->nodes;
    return acted;
  }

  Acted operator()(const intent::FrameGroup& frame) {
    if (!frame.group.empty() && !document_.living(frame.group)) return gone();
    const EntityId id = frame.group.empty() ? ids_.next(Kind::group) : frame.group;
    return selecting(
        edit(Writes{{id, field::deleted, false}, {id, field::at, frame.at}, {id, field::size, frame.size}}), {id});
  }

  Acted operator()(const intent::DeclareStub& declare) {
    return edit(declare_stub(document_, declare.name, declare.form));
  }
  Acted operator()(const intent::Rank& rank) { return edit(rank_in_order(document_, rank.ids)); }

  Acted operator()(const intent::Implement& implement) {
    Acted acted = edit(begin_implementing(document_, implement.stub));
    if (acted)
      editor_.spotlight = {.entity = implementation_of(implement.stub), .serial = editor_.spotlight.serial + 1};
    return selecting(std::move(acted), {implementation_of(implement.stub)});
  }

  Acted operator()(const intent::PlaceObject& place) {
    const Prefab* prefab = find_prefab(place.prefab);
    if (prefab == nullptr) return Refusal{fmt::format("There is no prefab called \"{}\".", place.prefab)};
    const EntityId id = ids_.next(Kind::object);
    return selecting(edit(place_object(document_, id, *prefab, place.position, place.parent)), {id});
  }

  Acted operator()(const intent::SetPoses& set) { return edit(set_poses(document_, set.poses)); }
  Acted operator()(const intent::Nest& link) { return edit(nest(document_, link.object, link.parent)); }
  Acted operator()(const intent::Ungroup& group) {
    return document_.living(group.group) ? edit(ungroup(document_, group.group)) : gone();
  }

  Acted operator()(const intent::DuplicateObjects& originals) {
    Duplicates copies = duplicate_objects(document_, originals.ids, [&] { return ids_.next(Kind::object); });
    return selecting(edit(std::move(copies.writes)), copies.tops);
  }

  Acted operator()(const intent::GroupObjects& members) {
    const EntityId id = ids_.next(Kind::object);
    return selecting(edit(group_objects(document_, id, members.ids)), {id});
  }

  Acted operator()(const intent::AddNote& note) {
    if (!document_.living(note.object)) return gone();
    return is_blank(note.text) ? nothing() : edit(add_note(ids_.next(Kind::note), note.object, note.text));
  }

 private:
  Acted selecting(Acted acted, const std::set<EntityId>& ids) {
    if (acted) editor_.selection = ids;
    return acted;
  }

  Result<Writes> new_node(const EntityId& id, const intent::AddNode& add) const {
    const NodeType* type = find_node_type(add.type);
    if (type == nullptr) return Refusal{fmt::format("There is no node of the type \"{}\".", add.type)};
    if (type->is_stub() == add.stub.empty()) return Refusal{"Choose a stub from the palette."};
    if (!add.child.empty()) {
      if (!document_.living(add.child)) return gone();
      if (type->max_children == 0) return Refusal{fmt::format("{} has no room for a child.", type->name)};
      if (!add.parent.empty() && document_.parent(add.child) == add.parent) return new_on_wire(document_, id, add);
    }
    Writes writes = add_node(id, add.type, add.at);
    if (!add.parent.empty()) {
      const auto hung = hang_new(document_, id, add.at, add.parent);
      if (!hung) return hung.refusal();
      writes = std::move(writes) + *hung;
    }
    return add.child.empty() ? writes : std::move(writes) + connect_at(document_, add.child, id, 0);
  }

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

Acted act_on_tree(Editor& editor, const TreeIntent& intent, IdSource& ids) {
  return std::visit(Actor{editor, ids}, intent);
}

}  // namespace tandem
