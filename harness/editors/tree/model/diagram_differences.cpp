#include "harness/editors/tree/model/diagram_differences.hpp"

#include <map>

#include "harness/editors/tree/model/arranging.hpp"
#include "tasks/document/wording.hpp"

namespace tandem {
namespace {

Card ghost_of(const Document& theirs, const EntityId& node) {
  return {.id = node,
          .type = &type_of(theirs, node),
          .box = Box::below(theirs.get<Point>(node, field::at), card_size),
          .title = title(theirs, node),
          .summary = summary(theirs, node)};
}

void place_ghosts(const Diagram& diagram, const std::map<EntityId, EntityId>& ghost_parents,
                  DiagramDifferences& result) {
  drop_clear(diagram, result.ghosts);
  for (const Card& ghost : result.ghosts) result.marks.all.at(ghost.id).box = ghost.box;
  for (const auto& [ghost, parent] : ghost_parents) {
    const Point top = result.marks.all.at(ghost).box.top();
    if (const Card* card = diagram.find(parent)) result.wires.push_back({card->box.bottom(), top});
    if (ghost_parents.contains(parent)) result.wires.push_back({result.marks.all.at(parent).box.bottom(), top});
  }
}

}  // namespace

DiagramDifferences diagram_differences(const Editor& editor, const Diagram& diagram) {
  DiagramDifferences result;
  std::map<EntityId, EntityId> ghost_parents;
  const auto box_of = [&](const EntityId& id) { return id.is(kind::group) ? nullptr : diagram.box_of(id); };
  result.marks = mark_differences(editor, box_of, [&](const Document& theirs, const EntityId& node, Mark&) {
    if (node.is(kind::node) && ghost_parents.emplace(node, theirs.parent(node)).second)
      result.ghosts.push_back(ghost_of(theirs, node));
  });
  place_ghosts(diagram, ghost_parents, result);
  return result;
}

}  // namespace tandem
