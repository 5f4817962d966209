#include "harness/editors/common/model/marks.hpp"

#include <utility>

#include "tasks/document/kinds.hpp"

namespace tandem {

Marks mark_differences(const Editor& editor, const BoxOf& box_of, const PlaceAbsent& place_absent) {
  const Document& mine = editor.document();
  Marks marks;
  for (const BranchId from : editor.compared) {
    const Document* theirs = editor.desk.document(from);
    if (theirs == nullptr) continue;
    for (Difference& difference : differences(mine, *theirs)) {
      const EntityId& id = difference.id.entity;
      const Box* box = box_of(id);
      const bool absent = nests(id) && !mine.living(id);
      if (box == nullptr && !absent) {
        ++marks.unmarked;
        continue;
      }
      Mark& mark = marks.all[id];
      if (box != nullptr) mark.box = *box;
      if (absent) place_absent(*theirs, id, mark);
      mark.only_mine |= !theirs->living(id);
      if (mark.types.insert(difference.id.type).second) ++marks.counts[difference.id.type];
      mark.notes.push_back({from, difference.id.type, std::move(difference.description)});
    }
  }
  return marks;
}

}  // namespace tandem
