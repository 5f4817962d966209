#include "tasks/arena/arena.hpp"
#include "tasks/clipboard.hpp"
#include "tasks/tree_file.hpp"
#include "tasks/validation.hpp"
#include "tests/fuzz/target.hpp"

namespace tandem::fuzz {
namespace {

Seeds tree_seeds() { return bundled(".tree.json"); }

const arena::Arena& warm_up_arena() {
  std::vector<Mistake> mistakes;
  static const auto task = arena::read_task_file(bundled("nccollab/tasks/warm_up/task.json").at(0), "", mistakes);
  return task.arena;
}

bool use_tree(std::string_view text) {
  std::vector<Mistake> mistakes;
  const Document tree = read_tree(text, "fuzzed.tree.json", mistakes);
  if (!mistakes.empty()) return false;
  const std::string saved = write_tree(tree);
  require(write_tree(read_tree(saved, "saved.tree.json", mistakes)) == saved && mistakes.empty(),
          "A saved tree reads back the same.");
  problems(tree);
  passes_every_check(warm_up_arena(), tree);
  std::uint32_t pasted = 0;
  std::ignore = paste_nodes(tree, text, {}, [&] { return EntityId::counted(Kind::node, 1, ++pasted); });
  return true;
}

const Registered tree_target{"tree", {.seeds = tree_seeds, .read = use_tree}};

}  // namespace
}  // namespace tandem::fuzz
