#include "tasks/tree/clipboard.hpp"

#include <algorithm>
#include <map>

#include "support/translation.hpp"
#include "tasks/document/apply.hpp"
#include "tasks/document/kinds.hpp"
#include "tasks/document/order_key.hpp"
#include "tasks/tree/edits.hpp"
#include "tasks/tree/tree_file.hpp"

namespace tandem {
namespace {

Writes cells_of(const Document& document, const EntityId& id, const EntityId& as) {
  Writes writes;
  for (const auto& [name, cell] : *document.find(id)) {
    if (name != field::place && name != field::at) writes.push_back({as, name, cell.value});
  }
  return writes;
}

}  // namespace

std::string copy_nodes(const Document& document, const std::set<EntityId>& ids) {
  Document copy = empty_tree();
  for (const EntityId& id : ids) {
    if (!id.is(kind::node) || !document.living(id)) continue;
    for (const auto& [name, cell] : *document.find(id)) {
      if (name != field::place || ids.contains(document.parent(id))) copy.put(id, name, cell);
      for (const EntityId& named : named_by(id, name, cell.value)) {
        if (!named.is(kind::tree) && document.living(named)) copy_into(copy, cells_of(document, named, named));
      }
    }
  }
  return write_tree(copy);
}

Result<Pasted> paste_nodes(const Document& document, std::string_view text, Point at,
                           const std::function<EntityId()>& new_id) {
  std::vector<Mistake> mistakes;
  const Document copy = read_tree(text, "The clipboard", mistakes);
  const std::vector<EntityId> nodes = in_order_made(copy, kind::node);
  if (!mistakes.empty() || nodes.empty())
    return Refusal{tr("The clipboard holds no nodes. Select some and copy them first.")};

  std::map<EntityId, EntityId> renamed;
  for (const EntityId& node : nodes) renamed[node] = new_id();
  const auto position = [&](const EntityId& node) { return copy.get<Point>(node, field::at); };
  const Point top = position(std::ranges::min(nodes, {}, [&](const EntityId& node) { return position(node).y; }));

  Pasted pasted;
  for (const Kind kind : {kind::variable, kind::stub}) {
    for (const EntityId& named : copy.all(kind)) {
      if (!document.living(named)) pasted.writes = std::move(pasted.writes) + cells_of(copy, named, named);
    }
  }
  for (const auto& [node, id] : renamed) {
    pasted.nodes.insert(id);
    pasted.writes = std::move(pasted.writes) + cells_of(copy, node, id);
    pasted.writes.push_back({id, field::at, Point{position(node).x - top.x + at.x, position(node).y - top.y + at.y}});
    const std::vector<EntityId> children = copy.children(node);
    for (std::size_t i = 0; i < children.size(); ++i) {
      const EntityId& child = renamed.at(children[i]);
      pasted.writes.push_back({child, field::place, Place{id, spaced_key(i, children.size(), child)}});
    }
  }
  return pasted;
}

}  // namespace tandem
