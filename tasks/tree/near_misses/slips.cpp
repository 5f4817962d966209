#include "tasks/tree/near_misses/slips.hpp"

#include <fmt/format.h>

#include "tasks/document/wording.hpp"
#include "tasks/tree/kinds.hpp"

namespace tandem {
namespace {

void add_node_misses(const Document& solution, const EntityId& node, const std::string& place,
                     const arena::Level& level, NearMisses& misses) {
  if (solution.get<bool>(node, field::disabled)) return;
  add_misses(misses, label(solution, node), place, shape_slips(solution, node, level));
  add_misses(misses, label(solution, node), place, setting_slips(solution, node, level));
  for (std::size_t index = 0; const EntityId& child : solution.children(node))
    add_node_misses(solution, child, fmt::format("{}.children[{}]", place, index++), level, misses);
}

}  // namespace

void add_tree_misses(const Document& solution, const arena::Level& level, NearMisses& misses) {
  for (const EntityId& tree : solution.all(kind::tree)) {
    for (const EntityId& root : solution.children(tree))
      add_node_misses(solution, root, tree == main_tree() ? "root" : fmt::format("trees.{}", tree.key()), level,
                      misses);
  }
  for (const EntityId& variable : solution.all(kind::variable))
    add_misses(misses, title(solution, variable), fmt::format("variables.{}", variable.key()),
               variable_slips(solution, variable));
}

}  // namespace tandem
