#include "harness/editors/tree/model/joining.hpp"

#include <array>
#include <cstddef>
#include <set>
#include <utility>

#include "harness/editors/tree/model/arranging.hpp"
#include "support/translation.hpp"
#include "tasks/document/apply.hpp"
#include "tasks/document/order_key.hpp"
#include "tasks/document/wording.hpp"
#include "tasks/tree/edits.hpp"

namespace tandem {
namespace {

using How = intent::JoinSubtrees::How;

/// Hangs these after the children that the parent has.
Writes hung_last(const Document& document, const std::vector<EntityId>& nodes, const EntityId& parent) {
  const std::vector<EntityId> children = document.children(parent);
  std::string key = children.empty() ? "" : key_of(document, children.back());
  Writes writes;
  for (const EntityId& node : nodes) {
    key = key_between(key, "", node);
    writes.push_back({node, field::place, Place{parent, key}});
  }
  return writes;
}

/// Gives a node the place of another, in the tree and on the canvas.
Writes in_place_of(const Document& document, const EntityId& node, const EntityId& holder) {
  const EntityId& parent = document.parent(holder);
  return connect_at(document, node, parent, document.child_count(parent)) +
         set_field(node, field::at, document.read(holder, field::at));
}

Writes joined(const Document& document, const intent::JoinSubtrees& join, const EntityId& top) {
  const auto& [mine, theirs, how] = join;
  switch (how) {
    case How::merge: return hung_last(document, document.children(theirs), mine) + remove(std::array{theirs});
    case How::under_mine: return hung_last(document, {theirs}, mine);
    case How::under_theirs: return in_place_of(document, theirs, mine) + hung_last(document, {mine}, theirs);
    case How::under_new:
      return add_node(top, "selector", {}) + in_place_of(document, top, mine) +
             hung_last(document, {mine, theirs}, top);
    case How::replace: break;
  }
  return in_place_of(document, theirs, mine) + disconnect(mine);
}

/// What is under `top` is laid out afresh. What has gone loose is set down beside it.
Writes laid_out(const Editor& editor, const Writes& writes, const EntityId& top, const EntityId& mine) {
  Document after = editor.document();
  apply(after, writes, {.author = editor.desk.seat()});
  const std::set<EntityId> tops = after.parent(mine).empty() ? std::set<EntityId>{} : std::set{top};
  Writes moves;
  for (const auto& [id, at] : tidy(after, make_diagram(after, editor.desk.seat()), tops).positions)
    moves.push_back({id, field::at, at});
  return moves;
}

}  // namespace

std::string intent::JoinSubtrees::subject() const {
  return std::array{"merge", "under_mine", "under_theirs", "under_new", "replace"}.at(static_cast<std::size_t>(how));
}

Proposal intent::JoinSubtrees::operator()(const Editor& editor, IdSource& ids) const {
  const Document& document = editor.document();
  if (!document.living(mine) || !document.living(theirs) || document.parent(mine).empty()) return {gone(document)};
  EntityId top = how == How::merge || how == How::under_mine ? mine : theirs;
  if (how == How::under_new) top = ids.next(kind::node);
  const Writes writes = joined(document, *this, top);
  return {.writes = writes + laid_out(editor, writes, top, mine), .expands = top, .shows = top};
}

std::vector<Way> ways_to_join_nodes(const Document& document, const EntityId& mine, const EntityId& theirs) {
  std::vector<Way> ways;
  const auto offer = [&](How how, const char* name, std::string help) {
    ways.push_back({name, std::move(help), {intent::JoinSubtrees{mine, theirs, how}}});
  };
  const auto has_room = [&](const EntityId& node) { return document.child_count(node) < room(document, node); };
  if (room(document, mine) == any_number && document.read(mine, field::type) == document.read(theirs, field::type)) {
    offer(How::merge, tr("Merge them"),
          tr("One {}, with your children and then theirs.", excerpt(title(document, mine))));
  }
  if (has_room(mine) && document.parent(theirs) != mine)
    offer(How::under_mine, tr("Put theirs under mine"), tr("It becomes the last child of yours."));
  if (has_room(theirs))
    offer(How::under_theirs, tr("Put mine under theirs"), tr("It becomes the last child of theirs."));
  if (ways.empty()) offer(How::under_new, tr("Put both under a Selector"), tr("Theirs runs if yours fails."));
  offer(How::replace, tr("Use theirs"), tr("Yours stays on the canvas, not connected."));
  return ways;
}

}  // namespace tandem
