#include "harness/results/activity/activity.hpp"

#include <nlohmann/json.hpp>

#include "tasks/document/document_json.hpp"

namespace tandem::results {

void Activity::keep_tree(const Document& tree) {
  Writes cells = contents(tree);
  std::erase_if(cells, [&](const Write& cell) { return !tree.living(cell.entity); });
  packed_tree.clear();
  append_json(packed_tree, cells);
}

Document Activity::final_tree() const {
  Document tree;
  copy_into(tree, Json::parse(packed_tree).get<Writes>());
  return tree;
}

}  // namespace tandem::results
