#include "harness/results/activity/activity.hpp"

#include "harness/study/events/events.hpp"

namespace tandem::results {

void Activity::keep_tree(const Document& tree) {
  Writes cells = contents(tree);
  std::erase_if(cells, [&](const Write& cell) { return !tree.living(cell.entity); });
  packed_tree = details_of(event::Transacted{{.writes = std::move(cells)}});
}

Document Activity::final_tree() const {
  Document tree;
  copy_into(tree, std::get<event::Transacted>(read_fact(event::Transacted::kind, packed_tree)).transaction.writes);
  return tree;
}

}  // namespace tandem::results
