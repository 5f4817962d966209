#include "harness/editors/common/model/marks.hpp"

#include "harness/editors/tree/model/arranging.hpp"
#include "tasks/document/kinds.hpp"
#include "tasks/tree/wording.hpp"

namespace tandem {
namespace {

Card ghost_of(const Document& theirs, const EntityId& node) {
  return {.id = node,
          .type = &type_of(theirs, node),
          .box = Box::below(theirs.get<Point>(node, field::at), card_size),
          .title = title(theirs, node),
          .summary = summary(theirs, node)};
}

void place_ghosts(const Scene& scene, const std::map<EntityId, EntityId>& ghost_parents, DifferenceScene& result) {
  drop_clear(scene, result.ghosts);
  for (const Card& ghost : result.ghosts) result.marks.at(ghost.id).box = ghost.box;
  for (const auto& [ghost, parent] : ghost_parents) {
    const Point top = result.marks.at(ghost).box.top();
    if (const Card* card = scene.find(parent)) result.wires.push_back({card->box.bottom(), top});
    if (ghost_parents.contains(parent)) result.wires.push_back({result.marks.at(parent).box.bottom(), top});
  }
}

}  // namespace

DifferenceScene make_difference_scene(const Editor& editor, const Scene& scene) {
  const Document& mine = editor.document();
  DifferenceScene result;
  std::map<EntityId, EntityId> ghost_parents;
  for (const BranchId from : editor.compared) {
    const Document* theirs = editor.desk.document(from);
    if (theirs == nullptr) continue;
    for (Difference& difference : differences(mine, *theirs)) {
      const EntityId& id = difference.id.entity;
      const Box* box = scene.box_of(id);
      const bool absent = nests(id) && !mine.living(id);
      if ((box == nullptr || id.is(Kind::group)) && !absent) {
        ++result.unmarked;
        continue;
      }
      if (absent && id.is(Kind::node) && ghost_parents.emplace(id, theirs->parent(id)).second)
        result.ghosts.push_back(ghost_of(*theirs, id));
      Mark& mark = result.marks[id];
      if (box != nullptr) mark.box = *box;
      if (absent && id.is(Kind::object)) mark.box = box_for(prefab_of(*theirs, id), pose_of(*theirs, id));
      mark.only_mine |= !theirs->living(id);
      if (mark.types.insert(difference.id.type).second) ++result.counts[difference.id.type];
      mark.notes.push_back({from, difference.id.type, std::move(difference.description)});
    }
  }
  place_ghosts(scene, ghost_parents, result);
  return result;
}

}  // namespace tandem
