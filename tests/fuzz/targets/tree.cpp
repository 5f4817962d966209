#include "tasks/arena/arena.hpp"
#include "tasks/craft.hpp"
#include "tasks/scene/objects.hpp"
#include "tasks/tree/clipboard.hpp"
#include "tasks/tree/feature_board.hpp"
#include "tasks/tree/skeletons.hpp"
#include "tasks/tree/stubs.hpp"
#include "tasks/tree/tree_file.hpp"
#include "tests/fuzz/target.hpp"

namespace tandem::fuzz {
namespace {

/// With what no bundled task has: notes, groups, and the stubs of other tools.
Seeds tree_seeds() {
  Seeds seeds = bundled(".tree.json");
  seeds.emplace_back(R"({"format": 1, "scene": {"size": [12, 10], "objects": [
    {"type": "start", "position": [1, 1]}, {"type": "exit", "position": [11, 9]},
    {"type": "group", "name": "Gate", "position": [6, 5], "notes": [{"text": "Too near?", "resolved": true}], "children": [
      {"type": "wall", "position": [6, 5], "rotation": 30, "scale": [2, 1]}, {"type": "coin", "position": [8, 2]},
      {"type": "guard", "position": [3, 8], "children": [{"type": "waypoint", "position": [5, 8]}]}]}]}})");
  seeds.emplace_back(R"({"format": 1, "variables": {"fuel": 3},
    "stubs": {"near": {"type": "sense", "returns": "success", "status": "done", "uses": "fuel", "rank": 1},
              "Rate": {"type": "decorator", "ports": [{"direction": "input", "attributes": {"name": "hz"}}]},
              "Round": {"type": "composite"}},
    "trees": {"near": {"type": "condition", "condition": {"type": "was_hit"}}},
    "root": {"type": "composite_stub", "stub": "Round", "children": [
      {"type": "decorator_stub", "stub": "Rate", "attributes": {"hz": "{fuel}"}, "children": [
        {"type": "sense_stub", "stub": "near", "dynamic": true, "children": [{"type": "wait"}]}]}]}})");
  return seeds;
}

arena::Arena bundled_arena(const std::string& task) {
  std::vector<Mistake> mistakes;
  return arena::read_task_file(bundled(task + "/task.json").at(0), "", mistakes).arena;
}

void run_checks(const Document& tree) {
  static const arena::Arena for_trees = bundled_arena("nccollab/tasks/warm_up");
  static const arena::Arena for_scenes = bundled_arena("level-design/tasks/courtyard");
  grade(has_scene(tree) ? for_scenes : for_trees, tree);
}

bool use_tree(std::string_view text) {
  std::vector<Mistake> mistakes;
  const Document tree = read_tree(text, "fuzzed.tree.json", mistakes);
  if (!mistakes.empty()) return false;
  const std::string saved = write_tree(tree);
  require(write_tree(read_tree(saved, "saved.tree.json", mistakes)) == saved && mistakes.empty(),
          "A saved tree reads back the same.");
  problems(tree);
  run_checks(tree);
  feature_board(tree);
  locked_by_senses(tree);
  cpp_skeletons(tree);
  std::uint32_t pasted = 0;
  std::ignore = paste_nodes(tree, text, {}, [&] { return EntityId::counted(kind::node, 1, ++pasted); });
  return true;
}

const Registered tree_target{"tree", {.seeds = tree_seeds, .read = use_tree}};

}  // namespace
}  // namespace tandem::fuzz
